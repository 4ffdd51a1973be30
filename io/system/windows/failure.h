/* Windows' own error numbers, as the errno values that the rest of the command speaks. */
#ifndef IO_SYSTEM_WINDOWS_FAILURE_H
#define IO_SYSTEM_WINDOWS_FAILURE_H

#include <stdbool.h>

/* Sets errno from GetLastError(), and gives false. */
bool io_windows_failed(void);

#endif
