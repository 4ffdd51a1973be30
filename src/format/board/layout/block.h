/* The block of lines that holds a board, and what each line of the text is to it. */
#ifndef LO_FORMAT_BOARD_LAYOUT_BLOCK_H
#define LO_FORMAT_BOARD_LAYOUT_BLOCK_H

#include "format/board/layout/line.h"

/* What a reading passes over. A note names them in this order. */
enum {
    LO_PASSED_MARKUP = 1 << 0,
    LO_PASSED_ABOVE = 1 << 1,
    LO_PASSED_HEADER = 1 << 2,
    LO_PASSED_INDEX = 1 << 3,
    LO_PASSED_BESIDE = 1 << 4,
    LO_PASSED_RULES = 1 << 5,
    LO_PASSED_BETWEEN = 1 << 6,
    LO_PASSED_BELOW = 1 << 7
};

typedef struct {
    lo_text text; /* all of it */
    const lo_alphabet *alphabet;
    const lo_board_rules *rules;
    size_t width; /* of most rows, with any index */
    unsigned symbols;
    bool fields;  /* its cells stand apart */
    bool spelled; /* they are words */
    size_t from;  /* the lines that may be rows */
    size_t to;
    size_t header; /* a line, or 0 */
    bool indexed;  /* the first field of each row is its number */
    bool counting; /* a row or column was kept, though it counts up */
    unsigned passed;

    /* From lo_count_rows. A size line is not counted. */
    size_t rows;
    lo_line above; /* the last line before the first row that is not empty or a rule */
    lo_line first;
    lo_line last;
    bool packed;   /* some rows touch */
    bool dressed;  /* some have more than cells */
    bool indented; /* some do not start with their first cell */
} lo_block;

/* Finds the width that most cells agree on, and counts the rows. */
lo_block lo_find_block(lo_text text, const lo_alphabet *alphabet, const lo_board_rules *rules);
void lo_count_rows(lo_block *block);
/* Whether the line is a row, or another part of the board's own text. */
bool lo_is_row(const lo_block *block, const lo_line *line);
/* Takes the next of the rows that lo_count_rows counted. */
bool lo_next_row(const lo_block *block, lo_text *rest, lo_line *line);
/* Whether a line that has words holds a whole board too. */
bool lo_is_named_board(const lo_line *line);
/* Whether its cells are only the first row, as in `Level 1: 010` over a bare row as wide. */
bool lo_leads_rows(const lo_line *line, const lo_line *row);
/* Whether a line is marks that are too many for a row of this width. */
bool lo_is_long_stroke(const lo_line *line, size_t width);
/* Whether the options give the board this size. */
bool lo_is_expected(const lo_block *block, size_t rows, size_t cols);
/* Settles what the first and last lines are, where they could be rows or not. */
lightsout_status lo_settle_edges(lo_block *block, lightsout_error *error);
/* Ends a failure with the sizes that would choose between two readings. */
lightsout_status lo_two_sizes(size_t rows, size_t cols, size_t other_rows, size_t other_cols,
                              lightsout_error *error);

#endif
