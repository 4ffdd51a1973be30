/* The words of a line, each of which is cells or is not. */
#ifndef LO_FORMAT_BOARD_LAYOUT_TOKENS_H
#define LO_FORMAT_BOARD_LAYOUT_TOKENS_H

#include "format/board/alphabet.h"

typedef struct {
    lo_text text;
    size_t cells;     /* 0 for any other word */
    size_t invalid;   /* cells that are no state */
    unsigned symbols; /* their classes */
    bool spelled;     /* it is a word such as `true` */
    bool is_number;   /* it is digits, perhaps with decimals of 0 */
    uint64_t number;
    char delimiter; /* the last of , ; | and tab before it, or 0 */
    bool new_row;   /* a slash or a closing bracket comes before it */
} lo_token;

/* With `decimal_commas`, `1,0` is a number. False at the end of the line. */
bool lo_next_token(const lo_alphabet *alphabet, bool decimal_commas, lo_text *line,
                   lo_token *token);
/* Whether each comma of a line is followed by zeros, in fields that something else parts. */
bool lo_has_decimal_commas(lo_text line);
/* Whether the text starts with what a spreadsheet or a program shows for a missing value. */
bool lo_is_error_value(lo_text token);

static inline bool lo_is_delimiter(char letter) {
    return letter == ',' || letter == ';' || letter == '|' || letter == '\t';
}

#endif
