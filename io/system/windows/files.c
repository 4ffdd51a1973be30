/* The program's manifest makes UTF-8 the code page of these narrow calls. */
#include "io/system/system.h"
#include "io/system/windows/failure.h"
#include "io/system/windows/handle.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    PATH_BYTES = 4 * MAX_PATH,
    LONGEST_READ = 1 << 30,
    END_OF_TYPING = 'Z' - '@'
};

static int descriptor_of(HANDLE handle) {
    if (handle == INVALID_HANDLE_VALUE) {
        io_windows_failed();
        return -1;
    }
    int file = _open_osfhandle((intptr_t)handle, _O_BINARY | _O_NOINHERIT);
    if (file < 0) {
        CloseHandle(handle);
    }
    return file;
}

static int open_to_look(const char *path) {
    return !path ? dup(0)
                 : descriptor_of(CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING,
                                             FILE_FLAG_BACKUP_SEMANTICS, NULL));
}

/* A path is not opened, since that would use up a connection to a pipe. */
io_kind io_os_kind(const char *path) {
    if (!path) {
        DWORD type = GetFileType(io_handle_of(0));
        return type == FILE_TYPE_DISK ? IO_ORDINARY : type == FILE_TYPE_PIPE ? IO_PIPE : IO_DEVICE;
    }
    char full[PATH_BYTES] = "";
    GetFullPathNameA(path, sizeof full, full, NULL);
    if (strncmp(full, "\\\\.\\", 4) == 0) {
        return _strnicmp(full + 4, "pipe\\", 5) == 0 ? IO_PIPE : IO_DEVICE;
    }
    DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        io_windows_failed();
        return IO_ABSENT;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? IO_FOLDER : IO_ORDINARY;
}

static bool describe(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    int file = io_os_kind(path) == IO_ORDINARY ? open_to_look(path) : -1;
    bool known = file >= 0 && GetFileInformationByHandle(io_handle_of(file), about);
    if (file >= 0) {
        close(file);
    }
    return known;
}

bool io_os_is_same_file(const char *first, const char *second) {
    BY_HANDLE_FILE_INFORMATION about[2];
    return describe(first, &about[0]) && describe(second, &about[1]) &&
           about[0].dwVolumeSerialNumber == about[1].dwVolumeSerialNumber &&
           about[0].nFileIndexHigh == about[1].nFileIndexHigh &&
           about[0].nFileIndexLow == about[1].nFileIndexLow;
}

const char *io_os_base_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\:", name[-1])) {
        name--;
    }
    return name;
}

/* The final name starts with \\?\, which compilers do not take. A share keeps the given name. */
char *io_os_resolve(const char *path) {
    enum { PREFIX = 4 };
    int file = open_to_look(path);
    if (file < 0) {
        return NULL;
    }
    char final[PATH_BYTES];
    DWORD length = GetFinalPathNameByHandleA(io_handle_of(file), final, sizeof final, 0);
    close(file);
    bool has_drive = length > PREFIX + 1 && length < sizeof final && final[PREFIX + 1] == ':';
    return has_drive ? _strdup(final + PREFIX) : _fullpath(NULL, path, PATH_BYTES);
}

/* A drive's root exists, though to make it is denied. */
bool io_os_make_folder(const char *path) {
    return io_os_kind(path) != IO_ABSENT || CreateDirectoryA(path, NULL) || io_windows_failed();
}

int io_os_open(const char *path, bool to_write) {
    int file = descriptor_of(CreateFileA(path, to_write ? GENERIC_WRITE : GENERIC_READ, SHARE_ALL,
                                         NULL, OPEN_EXISTING, 0, NULL));
    if (file < 0 && errno == EACCES && io_os_kind(path) == IO_FOLDER) {
        errno = EISDIR;
    }
    return file;
}

/* A console gives typed text outside ASCII only as UTF-16. */
static bool read_console(HANDLE console, char *data, DWORD size, DWORD *got) {
    enum { MOST_UNITS = 1024, BYTES_A_UNIT = 3 };
    WCHAR typed[MOST_UNITS];
    DWORD units = size / BYTES_A_UNIT < MOST_UNITS ? size / BYTES_A_UNIT : MOST_UNITS;
    if (!ReadConsoleW(console, typed, units, &units, NULL)) {
        return false;
    }
    if (units == 0) {
        SetLastError(ERROR_OPERATION_ABORTED);
        return false;
    }
    if (typed[0] != END_OF_TYPING) {
        *got =
            (DWORD)WideCharToMultiByte(CP_UTF8, 0, typed, (int)units, data, (int)size, NULL, NULL);
    }
    return true;
}

static ptrdiff_t read_handle(HANDLE handle, void *data, size_t size, OVERLAPPED *place) {
    DWORD most = size < LONGEST_READ ? (DWORD)size : LONGEST_READ;
    DWORD got = 0;
    DWORD mode = 0;
    bool read = !place && GetConsoleMode(handle, &mode) ? read_console(handle, data, most, &got)
                                                        : ReadFile(handle, data, most, &got, place);
    bool ended = GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF;
    return read || ended || io_windows_failed() ? (ptrdiff_t)got : -1;
}

ptrdiff_t io_os_read(int file, void *data, size_t size) {
    return read_handle(io_handle_of(file), data, size, NULL);
}

ptrdiff_t io_os_read_at(int file, void *data, size_t size, uint64_t offset) {
    int64_t position = _telli64(file);
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    ptrdiff_t got = read_handle(io_handle_of(file), data, size, &place);
    _lseeki64(file, position, SEEK_SET);
    return got;
}

int64_t io_os_size(int file) {
    LARGE_INTEGER size;
    return GetFileType(io_handle_of(file)) == FILE_TYPE_DISK &&
                   GetFileSizeEx(io_handle_of(file), &size)
               ? size.QuadPart
               : -1;
}

void *io_os_map(int file, size_t size) {
    HANDLE section = CreateFileMappingA(io_handle_of(file), NULL, PAGE_READONLY, 0, 0, NULL);
    void *mapping = section ? MapViewOfFile(section, FILE_MAP_READ, 0, 0, size) : NULL;
    if (section) {
        CloseHandle(section);
    }
    return mapping;
}

void io_os_unmap(void *mapping, size_t size) {
    (void)size;
    UnmapViewOfFile(mapping);
}

/* To be open is the lock: only a file that nobody has open can be opened without sharing. */
int io_os_create_locked(const char *path) {
    HANDLE abandoned = CreateFileA(path, DELETE, 0, NULL, OPEN_EXISTING,
                                   FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    if (abandoned != INVALID_HANDLE_VALUE) {
        CloseHandle(abandoned);
    }
    return descriptor_of(
        CreateFileA(path, GENERIC_WRITE, SHARE_ALL, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL));
}

/* A file takes its permissions from its folder. */
void io_os_copy_permissions(const char *from, int file) {
    (void)from;
    (void)file;
}

bool io_os_reserve(int file, int64_t size) {
    FILE_ALLOCATION_INFO room = {.AllocationSize.QuadPart = size};
    return SetFileInformationByHandle(io_handle_of(file), FileAllocationInfo, &room, sizeof room) ||
           GetLastError() != ERROR_DISK_FULL || io_windows_failed();
}

bool io_os_sync(int file) {
    return _commit(file) == 0;
}

bool io_os_empty(int file) {
    return _lseeki64(file, 0, SEEK_SET) == 0 &&
           (SetEndOfFile(io_handle_of(file)) || io_windows_failed());
}

bool io_os_replace(const char *from, const char *to) {
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) || io_windows_failed();
}

const char *io_os_temporary_folder(void) {
    static char own[PATH_BYTES];
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : *own || GetTempPathA(sizeof own, own) ? own : ".";
}

int io_os_nameless_file(void) {
    char path[PATH_BYTES];
    if (!GetTempFileNameA(io_os_temporary_folder(), "lo", 0, path)) {
        return descriptor_of(INVALID_HANDLE_VALUE);
    }
    return descriptor_of(CreateFileA(path, GENERIC_READ | GENERIC_WRITE, SHARE_ALL, NULL,
                                     CREATE_ALWAYS,
                                     FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL));
}

const char *io_os_descriptor_folder(void) {
    return NULL;
}
