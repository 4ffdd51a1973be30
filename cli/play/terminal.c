#include "cli/play/terminal.h"

#include "cli/common/command.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

static const int FATAL_SIGNALS[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1,
                                    SIGUSR2, SIGXCPU, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL};
enum { SIGNAL_COUNT = sizeof FATAL_SIGNALS / sizeof *FATAL_SIGNALS };

static struct {
    FILE *stream;
    int descriptor;
    SCREEN *screen;
    struct termios modes;
    char farewell[256]; /* what endwin would send */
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

static void add_farewell(const char *sequence) {
    size_t used = strlen(terminal.farewell);
    if (sequence) { /* "$<" starts a delay, which is not to be sent */
        snprintf(terminal.farewell + used, sizeof terminal.farewell - used, "%.*s",
                 (int)strcspn(sequence, "$"), sequence);
    }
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

/* Our text is UTF-8, and curses reads it by the locale, which may not be installed. */
static void choose_locale(void) {
    if (!setlocale(LC_CTYPE, "") || strcmp(nl_langinfo(CODESET), "UTF-8") != 0) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
}

static void set_modes(void) {
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    curs_set(0);
    mouseinterval(0);
    if (mousemask(BUTTON1_PRESSED, NULL)) {
        add_farewell("\033[?1006;1000l");
    }
    add_farewell(tigetstr("sgr0"));
    add_farewell(tigetstr("cnorm"));
    add_farewell(tigetstr("rmkx"));
    add_farewell(tigetstr("rmcup"));
}

bool play_terminal_open(void) {
    terminal.stream = fopen("/dev/tty", "r+e");
    if (!terminal.stream) {
        cli_fail(_("the game needs a terminal; in a script, use solve or explain"));
        return false;
    }
    terminal.descriptor = fileno(terminal.stream);
    tcgetattr(terminal.descriptor, &terminal.modes);
    choose_locale();
    catch_signals();
    terminal.screen = newterm(NULL, terminal.stream, terminal.stream);
    if (!terminal.screen || !tigetstr("cup")) {
        play_terminal_close();
        cli_fail(_("this kind of terminal cannot show the game; try TERM=xterm"));
        return false;
    }
    set_modes();
    return true;
}

void play_terminal_close(void) {
    if (terminal.screen) {
        endwin();
        delscreen(terminal.screen);
    }
    for (size_t i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(FATAL_SIGNALS[i], &terminal.handlers[i], NULL);
    }
    fclose(terminal.stream);
    memset(&terminal, 0, sizeof terminal);
}
