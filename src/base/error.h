/* Failures. Each format here is a message to translate, so it holds a whole sentence and uses
 * %zu and %llu, never the PRI macros. A message gives the cause, and never a flag or a command: the
 * options that would settle it are its remedies, which each front end words in its own way. Where
 * the cause is an option, the message has its name in backquotes, and it is a remedy too. */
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
/* As lo_describe, but it keeps the remedies: for a message that quotes the last. Mark the format.
 */
void lo_reword(lightsout_error *error, size_t line, size_t column, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* Adds a remedy to the failure just described. `option` must be a literal. `value` is copied: "1"
 * for a switch, or NULL where the user must choose. */
void lo_suggest(lightsout_error *error, const char *option, const char *value);
/* For a marked phrase that becomes part of a message. */
const char *lo_translate(const lightsout_error *error, const char *english);

/* Macros, so that the static analyser sees which status comes back. */
#define LO_FAIL(error, status, ...) (lo_describe(error, 0, 0, __VA_ARGS__), (status))
#define LO_FAIL_AT(error, line, column, ...)                                                       \
    (lo_describe(error, line, column, __VA_ARGS__), LIGHTSOUT_ERROR_INPUT)

/* For `return lo_remedy(LO_FAIL(...), error, "on", NULL)`. */
static inline lightsout_status lo_remedy(lightsout_status failure, lightsout_error *error,
                                         const char *option, const char *value) {
    lo_suggest(error, option, value);
    return failure;
}

static inline lightsout_status lo_out_of_memory(lightsout_error *error) {
    return LO_FAIL(error, LIGHTSOUT_ERROR_MEMORY, "out of memory");
}

#endif
