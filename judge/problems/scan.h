/* A cursor over contest input. Calls give false on a fault, and describe it with its place. */
#ifndef JUDGE_PROBLEMS_SCAN_H
#define JUDGE_PROBLEMS_SCAN_H

#include "io/failure.h"
#include "judge/base/memory.h"

typedef struct {
    const char *at, *end;
    const char *line_start;
    size_t line;
    bool strict; /* white space must be exactly as the format has it */
    lightsout_error *error;
} judge_scanner;

/* The format is marked with N_. */
#define JUDGE_SCAN_FAIL(scanner, ...)                                                              \
    (io_describe((scanner)->error, (scanner)->line,                                                \
                 (size_t)((scanner)->at - (scanner)->line_start) + 1, __VA_ARGS__),                \
     false)

static inline bool judge_is_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* The next byte, or -1 at the end. */
static inline int judge_scan_peek(const judge_scanner *scanner) {
    return scanner->at < scanner->end ? (unsigned char)*scanner->at : -1;
}

/* Fails with "expected WHAT, but found ...". `what` is already translated. */
bool judge_scan_expected(judge_scanner *scanner, const char *what);
/* Skips white space within the line; and, unless strict, any white space. */
void judge_scan_blanks(judge_scanner *scanner);
void judge_scan_slack(judge_scanner *scanner);
bool judge_scan_at_line_end(const judge_scanner *scanner);
/* The bytes up to the next white space. */
size_t judge_scan_word_length(const judge_scanner *scanner);
/* Takes `byte` if it is next. It never fails. */
bool judge_scan_accept(judge_scanner *scanner, char byte);
bool judge_scan_byte(judge_scanner *scanner, char byte);
bool judge_scan_number(judge_scanner *scanner, const char *what, size_t min, size_t max,
                       size_t *value);
/* What parts two values on a line, ends a line, and ends the input. */
bool judge_scan_space(judge_scanner *scanner);
bool judge_scan_newline(judge_scanner *scanner);
bool judge_scan_end(judge_scanner *scanner);

#endif
