#include "io/system/system.h"
#include "io/system/windows/handle.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

static void (*_Atomic on_interrupt)(void);
static HANDLE main_thread;

/* The console outlives the process, so what was changed is put back. */
static struct {
    HANDLE handle;
    DWORD mode;
    UINT code_page;
} console;

static HANDLE handle_of_stream(FILE *stream) {
    return io_handle_of(_fileno(stream));
}

static void restore_console(void) {
    if (console.handle) {
        SetConsoleMode(console.handle, console.mode);
        SetConsoleOutputCP(console.code_page);
    }
}

static void finish(void) {
    fflush(NULL);
    restore_console();
}

/* Without a buffer, a console is sent each byte of a character alone. */
static void prepare_output(FILE *stream) {
    enum { BUFFER_BYTES = 1 << 16 };
    HANDLE handle = handle_of_stream(stream);
    DWORD mode = 0;
    _setmode(_fileno(stream), _O_BINARY);
    if (!GetConsoleMode(handle, &mode)) {
        return;
    }
    setvbuf(stream, NULL, _IOFBF, BUFFER_BYTES);
    if (!console.handle) {
        console.handle = handle;
        console.mode = mode;
        console.code_page = GetConsoleOutputCP();
        SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        SetConsoleOutputCP(CP_UTF8);
    }
}

static BOOL WINAPI interrupt(DWORD event) {
    void (*handler)(void) = on_interrupt;
    if (!handler) {
        restore_console();
        return FALSE;
    }
    handler();
    CancelSynchronousIo(main_thread);
    /* When the window closes, the process ends as this returns. Until then it can save its work. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        WaitForSingleObject(main_thread, INFINITE);
    }
    return TRUE;
}

const char *io_os_start(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    prepare_output(stdout);
    prepare_output(stderr);
    atexit(finish);
    main_thread = OpenThread(THREAD_TERMINATE | SYNCHRONIZE, FALSE, GetCurrentThreadId());
    SetConsoleCtrlHandler(interrupt, TRUE);
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN ? "ko" : NULL;
}

void io_os_on_interrupt(void (*handler)(void)) {
    on_interrupt = handler;
}

/* A pipe cannot be waited on. */
io_arrival io_os_await_input(int milliseconds) {
    for (ULONGLONG end = GetTickCount64() + (ULONGLONG)milliseconds;; Sleep(1)) {
        DWORD waiting = 0;
        if (!PeekNamedPipe(handle_of_stream(stdin), NULL, 0, NULL, &waiting, NULL)) {
            /* What cannot be looked into must be read. */
            return GetLastError() == ERROR_BROKEN_PIPE ? IO_INPUT_ENDED : IO_INPUT_CAME;
        }
        if (waiting > 0 || GetTickCount64() >= end) {
            return waiting > 0 ? IO_INPUT_CAME : IO_INPUT_SILENT;
        }
    }
}

bool io_os_reader_left(void) {
    return (errno == EPIPE || errno == EINVAL) &&
           GetFileType(handle_of_stream(stdout)) == FILE_TYPE_PIPE;
}

bool io_os_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of_stream(stream), &mode) &&
           mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING;
}

size_t io_os_terminal_width(void) {
    CONSOLE_SCREEN_BUFFER_INFO about;
    return GetConsoleScreenBufferInfo(handle_of_stream(stdout), &about)
               ? (size_t)(about.srWindow.Right - about.srWindow.Left + 1)
               : 0;
}
