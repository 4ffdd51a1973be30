/* Failures. Each format here is a message to translate, so it holds a whole sentence and uses
 * %zu and %llu, never the PRI macros. */
#ifndef LO_BASE_ERROR_H
#define LO_BASE_ERROR_H

#include "lightsout.h"

/* Marks text that is translated later. */
#define N_(text) text

#define LO_TRY(call)                                                                               \
    do {                                                                                           \
        lightsout_status tried_ = (call);                                                          \
        if (tried_ != LIGHTSOUT_OK) {                                                              \
            return tried_;                                                                         \
        }                                                                                          \
    } while (0)

void lo_describe(lightsout_error *error, size_t line, size_t column, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* For a marked phrase that becomes part of a message. */
const char *lo_translate(const lightsout_error *error, const char *english);

/* Macros, so that the static analyser sees which status comes back. */
#define LO_FAIL(error, status, ...) (lo_describe(error, 0, 0, __VA_ARGS__), (status))
#define LO_FAIL_AT(error, line, column, ...)                                                       \
    (lo_describe(error, line, column, __VA_ARGS__), LIGHTSOUT_ERROR_INPUT)

static inline lightsout_status lo_out_of_memory(lightsout_error *error) {
    return LO_FAIL(error, LIGHTSOUT_ERROR_MEMORY, "out of memory");
}

#endif
