#include "io/system/system.h"

#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

static const int FATAL_SIGNALS[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1,
                                    SIGUSR2, SIGXCPU, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL};
enum { SIGNAL_COUNT = sizeof FATAL_SIGNALS / sizeof *FATAL_SIGNALS };

static struct {
    int descriptor;
    struct termios modes;
    char farewell[256];
    struct sigaction handlers[SIGNAL_COUNT];
} terminal;

/* endwin is not safe in a signal handler, so this writes the same escape codes. The signal then has
 * its default effect. */
static void restore_and_die(int number) {
    if (write(terminal.descriptor, terminal.farewell, strlen(terminal.farewell)) >= 0) {
        tcsetattr(terminal.descriptor, TCSANOW, &terminal.modes);
    }
    raise(number);
}

static void catch_signals(void) {
    struct sigaction action = {.sa_handler = restore_and_die, .sa_flags = (int)SA_RESETHAND};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(FATAL_SIGNALS[i], NULL, &terminal.handlers[i]);
        if (terminal.handlers[i].sa_handler != SIG_IGN) {
            sigaction(FATAL_SIGNALS[i], &action, NULL);
        }
    }
}

/* Our text is UTF-8, and curses reads it by the locale, which may not be installed. The last name
 * is the one that macOS has. */
static void choose_locale(void) {
    if ((!setlocale(LC_CTYPE, "") || strcmp(nl_langinfo(CODESET), "UTF-8") != 0) &&
        !setlocale(LC_CTYPE, "C.UTF-8")) {
        setlocale(LC_CTYPE, "UTF-8");
    }
}

bool io_os_screen_open(io_screen *screen) {
    FILE *stream = fopen("/dev/tty", "r+");
    *screen = (io_screen){stream, stream, NULL};
    if (stream) {
        terminal.descriptor = fileno(stream);
        tcgetattr(terminal.descriptor, &terminal.modes);
        choose_locale();
        catch_signals();
    }
    return stream != NULL;
}

void io_os_screen_farewell(const char *codes, size_t size) {
    size_t used = strlen(terminal.farewell);
    snprintf(terminal.farewell + used, sizeof terminal.farewell - used, "%.*s", (int)size, codes);
}

void io_os_screen_close(io_screen *screen) {
    for (size_t i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(FATAL_SIGNALS[i], &terminal.handlers[i], NULL);
    }
    fclose(screen->input);
    memset(&terminal, 0, sizeof terminal);
}
