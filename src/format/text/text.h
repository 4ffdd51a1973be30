/* A stretch of text that knows its place in the file, and the small steps of reading it. */
#ifndef LO_FORMAT_TEXT_H
#define LO_FORMAT_TEXT_H

#include "base/error.h"

typedef struct {
    const char *at;
    const char *end;
    const char *line_start; /* of the line that holds `at` */
    size_t line;
} lo_text;

#define LO_FAIL_IN(error, text, ...) LO_FAIL_AT(error, (text).line, lo_column(text), __VA_ARGS__)

static inline lo_text lo_text_of(const char *data, size_t size) {
    return (lo_text){data, data + size, data, 1};
}

/* The rest of `text` from `at`, which is on the same line. */
static inline lo_text lo_from(lo_text text, const char *at) {
    text.at = at;
    return text;
}

static inline size_t lo_length(lo_text text) {
    return (size_t)(text.end - text.at);
}

static inline bool lo_is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static inline bool lo_is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\f' || letter == '\v';
}

static inline char lo_lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static inline bool lo_is_ascii_letter(char letter) {
    return lo_lower(letter) >= 'a' && lo_lower(letter) <= 'z';
}

/* The next character, or NUL at the end. */
static inline char lo_peek(lo_text text) {
    return (char)(text.at < text.end ? *text.at : '\0');
}

/* Steps over one byte, which may be a newline. */
static inline void lo_advance(lo_text *text) {
    if (*text->at++ == '\n') {
        text->line++;
        text->line_start = text->at;
    }
}

/* The column of `at`, in characters from 1. */
size_t lo_column(lo_text text);
/* Takes the next line, without its newline. False at the end. */
bool lo_next_whole_line(lo_text *text, lo_text *line);
/* The same, without the blanks at its ends. */
bool lo_next_line(lo_text *text, lo_text *line);
/* The same, passing over empty lines. */
bool lo_next_filled_line(lo_text *text, lo_text *line);
/* Takes the last line that is not empty off the end. Its line number is not known. */
bool lo_last_filled_line(lo_text *text, lo_text *line);
/* Passes over blanks and newlines. */
void lo_skip_space(lo_text *text);

/* Each takes the thing and the blanks after it, or gives false and takes nothing.
 * `word` is in lower case, and matches either. A number past UINT64_MAX reads as that. */
bool lo_take(lo_text *text, const char *word);
bool lo_take_number(lo_text *text, uint64_t *number);
/* Whether `word`, in either case, is one of `words`, which are in lower case with spaces between.
 */
bool lo_is_among(lo_text word, const char *words);
/* Whether all of `text` is one number. */
bool lo_is_number(lo_text text, uint64_t *number);
/* Whether all of `text` is `N`, `R C`, `R,C` or `RxC`. N is a square. */
bool lo_is_size(lo_text text, uint64_t *rows, uint64_t *cols);

/* Refuses a grid that is empty or too big to hold, before anything is allocated for it. */
lightsout_status lo_check_size(uint64_t rows, uint64_t cols, size_t line, lightsout_error *error);

#endif
