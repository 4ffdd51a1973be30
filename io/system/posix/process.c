#include "io/system/system.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static void (*_Atomic on_interrupt)(void);

const char *io_os_start(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return NULL;
}

static void interrupt(int number) {
    (void)number;
    void (*handler)(void) = on_interrupt;
    handler();
}

/* Without SA_RESTART, so that a wait for input ends. */
void io_os_on_interrupt(void (*handler)(void)) {
    struct sigaction action = {.sa_handler = handler ? interrupt : SIG_DFL};
    if (handler) {
        on_interrupt = handler;
    }
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

io_arrival io_os_await_input(int milliseconds) {
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds) == 0) {
        return IO_INPUT_SILENT;
    }
    int waiting = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0 ? IO_INPUT_CAME
                                                                       : IO_INPUT_ENDED;
}

bool io_os_reader_left(void) {
    return errno == EPIPE;
}

bool io_os_is_terminal(FILE *stream) {
    const char *type = getenv("TERM");
    return isatty(fileno(stream)) && !(type && strcmp(type, "dumb") == 0);
}

size_t io_os_terminal_width(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}
