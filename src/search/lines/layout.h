/* A part as a rectangle whose quiet patterns are sums of moves that each keep to one row, or to one
 * line across the rows. The lines may be the puzzle's columns or its rows. */
#ifndef LO_SEARCH_LINES_LAYOUT_H
#define LO_SEARCH_LINES_LAYOUT_H

#include "search/search.h"

enum { LO_MAX_ROWS = 64, LO_MAX_MOVES = 256 };

/* The moves of one row or line. Move 0 adds nothing. */
typedef struct {
    size_t count;
    size_t length;
    uint8_t *values; /* for each move: what it adds to each button, and then its tag */
} lo_line_moves;

/* Each solution is, in one way only, the offset plus a move for each row and for each line, with
 * tags that sum to 0 modulo `modulus`. That is 1 unless the moves are tied, as under `rowcol`.
 * Where it is not, two moves of a line differ before any two of a later line do. */
typedef struct {
    size_t rows;
    size_t lines; /* 0 where the part has no such form */
    size_t row_stride;
    size_t line_stride;
    lo_line_moves *row_moves;
    lo_line_moves *line_moves;
    size_t most_line_moves;
    unsigned modulus;
} lo_layout;

/* Release the layout after a failure too. */
lightsout_status lo_layout_init(lo_layout *layout, const lo_part *part);
void lo_layout_release(lo_layout *layout);

static inline size_t lo_button_at(const lo_layout *layout, size_t row, size_t line) {
    return row * layout->row_stride + line * layout->line_stride;
}

static inline const uint8_t *lo_move_steps(const lo_line_moves *moves, size_t move) {
    return moves->values + move * (moves->length + 1);
}

static inline unsigned lo_move_tag(const lo_line_moves *moves, size_t move) {
    return lo_move_steps(moves, move)[moves->length];
}

#endif
