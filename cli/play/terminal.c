#include "cli/play/terminal.h"

#include "cli/common/command.h"
#include "io/system/system.h"

#include <curses.h>
#include <string.h>

static io_screen terminal;
static SCREEN *screen;

static void add_farewell(const char *codes) {
    /* (char *)-1 is what a terminal without a description gives. "$<" starts a delay. */
    if (codes && (intptr_t)codes != -1) {
        io_os_screen_farewell(codes, strcspn(codes, "$"));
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
    if (!io_os_screen_open(&terminal)) {
        cli_fail(_("the game needs a terminal; in a script, use solve or explain"));
        return false;
    }
    screen = newterm(terminal.type, terminal.output, terminal.input);
    if (!screen || (!terminal.type && !tigetstr("cup"))) {
        play_terminal_close();
        cli_fail(_("this kind of terminal cannot show the game; try TERM=xterm"));
        return false;
    }
    set_modes();
    return true;
}

void play_terminal_close(void) {
    if (screen) {
        endwin();
        delscreen(screen);
    }
    screen = NULL;
    io_os_screen_close(&terminal);
}
