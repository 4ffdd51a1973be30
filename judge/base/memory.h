/* Allocation and growing text. The judge is part of the command and not of the library, so running
 * out of memory ends the process, with exit code 2. */
#ifndef JUDGE_BASE_MEMORY_H
#define JUDGE_BASE_MEMORY_H

#include "lightsout.h"

#define JUDGE_COUNT(array) (sizeof(array) / sizeof((array)[0]))

static inline size_t judge_min(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t judge_max(size_t a, size_t b) {
    return a > b ? a : b;
}

void *judge_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *judge_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
/* NULL stays NULL. */
void *judge_duplicate(const void *block, size_t size);
char *judge_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

/* Compares `size` bytes up to the first difference, ignoring case. */
bool judge_same_letters(const char *left, const char *right, size_t size);
uint64_t judge_hash(const char *string);

/* Starts as {0}. Once anything is added, a NUL follows the bytes. */
typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} judge_text;

/* Adds `size` bytes for the caller to fill. */
char *judge_text_extend(judge_text *text, size_t size) __attribute__((returns_nonnull));
void judge_text_add(judge_text *text, const char *data, size_t size);
/* The same, as a lightsout_write_fn. */
bool judge_text_keep(void *text, const char *data, size_t size);
void judge_text_put(judge_text *text, const char *string);
void judge_text_print(judge_text *text, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
const char *judge_text_string(const judge_text *text) __attribute__((returns_nonnull));
/* Whether any of `parts`, which ends with NULL, stands in it. */
bool judge_text_has_any(const judge_text *text, const char *const *parts);
lightsout_status judge_text_save(const judge_text *text, const char *path, lightsout_error *error);
void judge_text_free(judge_text *text);

#endif
