/* From the C runtime's descriptors to Windows' own handles. */
#ifndef IO_SYSTEM_WINDOWS_HANDLE_H
#define IO_SYSTEM_WINDOWS_HANDLE_H

#include <io.h>
#include <windows.h>

static inline HANDLE io_handle_of(int file) {
    return (HANDLE)_get_osfhandle(file); // NOLINT(performance-no-int-to-ptr)
}

#endif
