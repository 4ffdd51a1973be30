/* Failures outside the library, through the library's error. Formats are translated here. */
#ifndef IO_FAILURE_H
#define IO_FAILURE_H

#include "lightsout.h"

#include <errno.h>
#include <string.h>

void io_describe(lightsout_error *error, size_t line, size_t column, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

#define IO_FAIL(error, status, ...) (io_describe(error, 0, 0, __VA_ARGS__), (status))
#define IO_FAIL_AT(error, line, column, ...)                                                       \
    (io_describe(error, line, column, __VA_ARGS__), LIGHTSOUT_ERROR_INPUT)

#define IO_CHECK(call)                                                                             \
    do {                                                                                           \
        lightsout_status checked_ = (call);                                                        \
        if (checked_ != LIGHTSOUT_OK) {                                                            \
            return checked_;                                                                       \
        }                                                                                          \
    } while (0)

static inline lightsout_status io_out_of_memory(lightsout_error *error) {
    return IO_FAIL(error, LIGHTSOUT_ERROR_MEMORY, "out of memory");
}

/* These two take the cause from errno. */
static inline lightsout_status io_cannot_read(lightsout_error *error) {
    return IO_FAIL(error, LIGHTSOUT_ERROR_IO, "cannot read: %s", strerror(errno));
}

static inline lightsout_status io_cannot_write(lightsout_error *error) {
    return IO_FAIL(error, LIGHTSOUT_ERROR_IO, "cannot write: %s", strerror(errno ? errno : EIO));
}

#endif
