/* A press changes one light of each other row, and all of its own. So where rows have an odd
 * length, it changes every row's parity, and a change is solvable only if those parities are all
 * equal. The same goes for columns, and there is no other condition. A wrong light mends at most
 * one row and one column, so it takes as many as there are bad rows, or bad columns if those are
 * more. */
#include "search/checks/parities.h"

#include "base/memory.h"

typedef struct {
    size_t count; /* 0 where these lines are under no condition */
    uint8_t *parities;
} line_set;

static bool applies(const lightsout_puzzle *puzzle) {
    return puzzle->kind == LO_ROWCOL_GRID && puzzle->states == 2 && !puzzle->same &&
           !lightsout_puzzle_uses(puzzle, LIGHTSOUT_HOLES) &&
           !lightsout_puzzle_uses(puzzle, LIGHTSOUT_LOCKED) &&
           !lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED);
}

static size_t next_bad(const line_set *lines, size_t line, unsigned parity) {
    while (line < lines->count && lines->parities[line] == parity) {
        line++;
    }
    return line;
}

/* Pairs bad rows with bad columns. The rest go in line 0, and are even in number if that matters.
 */
static size_t mend(const line_set *rows, const line_set *cols, unsigned parity, size_t width,
                   lo_vector *errors) {
    lo_vector_fill(errors, 0);
    size_t wrong = 0;
    for (size_t row = next_bad(rows, 0, parity), col = next_bad(cols, 0, parity);
         row < rows->count || col < cols->count; wrong++) {
        lo_flip_bit(errors->words,
                    (row < rows->count ? row : 0) * width + (col < cols->count ? col : 0));
        row = next_bad(rows, row + 1, parity);
        col = next_bad(cols, col + 1, parity);
    }
    return wrong;
}

lightsout_status lo_parities_shortcut(lo_search *search) {
    const lightsout_puzzle *puzzle = search->board;
    if (!puzzle || !applies(puzzle)) {
        return LIGHTSOUT_OK;
    }
    lo_vector *errors = search->solution;
    uint8_t *parities = lo_alloc(puzzle->rows + puzzle->cols, 1);
    if (!parities) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    line_set rows = {puzzle->cols % 2 ? puzzle->rows : 0, parities};
    line_set cols = {puzzle->rows % 2 ? puzzle->cols : 0, parities + puzzle->rows};
    for (size_t row = 0; row < puzzle->rows; row++) {
        for (size_t col = 0; col < puzzle->cols; col++) {
            uint8_t changes = lo_bit(errors->words, row * puzzle->cols + col);
            rows.parities[row] ^= changes;
            cols.parities[col] ^= changes;
        }
    }
    size_t to_even = mend(&rows, &cols, 0, puzzle->cols, errors);
    if (mend(&rows, &cols, 1, puzzle->cols, errors) > to_even) {
        mend(&rows, &cols, 0, puzzle->cols, errors);
    }
    lo_free(parities);
    search->proven = true;
    search->lower_bound = lo_vector_support(errors);
    return LIGHTSOUT_OK;
}
