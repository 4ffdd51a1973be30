#include "io/system/windows/failure.h"

#include <errno.h>
#include <windows.h>

static const struct {
    DWORD error;
    int number;
} meanings[] = {
    {ERROR_FILE_NOT_FOUND, ENOENT},   {ERROR_PATH_NOT_FOUND, ENOENT},
    {ERROR_INVALID_DRIVE, ENOENT},    {ERROR_BAD_NETPATH, ENOENT},
    {ERROR_INVALID_NAME, ENOENT},     {ERROR_DIRECTORY, ENOTDIR},
    {ERROR_ACCESS_DENIED, EACCES},    {ERROR_SHARING_VIOLATION, EACCES},
    {ERROR_WRITE_PROTECT, EROFS},     {ERROR_FILE_EXISTS, EEXIST},
    {ERROR_ALREADY_EXISTS, EEXIST},   {ERROR_DISK_FULL, ENOSPC},
    {ERROR_OUTOFMEMORY, ENOMEM},      {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
    {ERROR_BAD_EXE_FORMAT, ENOEXEC},  {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    {ERROR_OPERATION_ABORTED, EINTR},
};

bool io_windows_failed(void) {
    DWORD error = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++) {
        errno = meanings[i].error == error ? meanings[i].number : errno;
    }
    return false;
}
