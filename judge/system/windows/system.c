#include "io/system/system.h"
#include "io/system/windows/failure.h"
#include "judge/system/scratch.h"
#include "judge/system/system.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static atomic_bool interrupted;

double judge_now(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
}

unsigned judge_cores(void) {
    return GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

const char *judge_signal_name(int number) {
    switch ((DWORD)number) {
    case EXCEPTION_ACCESS_VIOLATION:
        return "Access violation";
    case EXCEPTION_STACK_OVERFLOW:
        return "Stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return "Division by zero";
    case EXCEPTION_ILLEGAL_INSTRUCTION:
        return "Illegal instruction";
    default:
        return "Unhandled exception";
    }
}

/* Python's installer always adds `py`, and `python` only on request. A program's stack is 2 MB
 * unless it is linked with more. */
judge_tools judge_local_tools(void) {
    bool has_launcher = SearchPathA(NULL, "py.exe", NULL, 0, NULL, NULL) > 0;
    return (judge_tools){.program = "./program.exe",
                         .python = has_launcher ? "py" : "python",
                         .deep_stack = "-Wl,--stack,268435456"};
}

static void note_interrupt(void) {
    interrupted = true;
}

void judge_catch_signals(void) {
    interrupted = false;
    io_os_on_interrupt(note_interrupt);
}

void judge_release_signals(void) {
    io_os_on_interrupt(NULL);
}

bool judge_interrupted(void) {
    return interrupted;
}

/* Each user has a temporary folder of their own, so the name need only be new. */
bool judge_make_private_folder(char *path) {
    enum { DIGITS = 6 };
    char *digits = path + strlen(path) - DIGITS;
    for (DWORD number = GetCurrentProcessId();; number++) {
        snprintf(digits, DIGITS + 1, "%06x", (unsigned)(number & 0xffffff));
        if (CreateDirectoryA(path, NULL)) {
            return true;
        }
        if (GetLastError() != ERROR_ALREADY_EXISTS) {
            return io_windows_failed();
        }
    }
}

void judge_remove_tree(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    WIN32_FIND_DATAA entry;
    char *pattern = judge_format("%s/*", path);
    bool is_folder = attributes & FILE_ATTRIBUTE_DIRECTORY;
    HANDLE search = is_folder && !(attributes & FILE_ATTRIBUTE_REPARSE_POINT)
                        ? FindFirstFileA(pattern, &entry)
                        : INVALID_HANDLE_VALUE;
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileA(search, &entry)) {
        if (strcmp(entry.cFileName, ".") != 0 && strcmp(entry.cFileName, "..") != 0) {
            char *inner = judge_format("%s/%s", path, entry.cFileName);
            judge_remove_tree(inner);
            free(inner);
        }
    }
    if (search != INVALID_HANDLE_VALUE) {
        FindClose(search);
    }
    free(pattern);
    SetFileAttributesA(path, FILE_ATTRIBUTE_NORMAL);
    (is_folder ? RemoveDirectoryA : DeleteFileA)(path);
}
