/* Curses draws on a screen buffer of its own here, which goes when the process does. */
#include "io/system/system.h"
#include "io/system/windows/handle.h"

#include <windows.h>

bool io_os_screen_open(io_screen *screen) {
    /* Curses takes its keys from standard input, where a board may have been piped. */
    *screen = (io_screen){stdin, stdout, "#win32con"};
    DWORD mode = 0;
    if (!GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) ||
        !freopen("CONIN$", "r+b", stdin)) {
        return false;
    }
    return SetStdHandle(STD_INPUT_HANDLE, io_handle_of(_fileno(stdin)));
}

void io_os_screen_farewell(const char *codes, size_t size) {
    (void)codes;
    (void)size;
}

void io_os_screen_close(io_screen *screen) {
    (void)screen;
}
