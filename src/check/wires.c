#include "check/wires.h"

#include "base/memory.h"

/* Positions from .. from + length - 1 along a side land on to .. to + length - 1. */
typedef struct {
    size_t from;
    size_t to;
    size_t length;
} run;

static void add_value(lo_vector *vector, size_t index, unsigned value) {
    unsigned sum = lo_vector_get(vector, index) + value;
    lo_vector_set(vector, index, sum >= vector->states ? sum - vector->states : sum);
}

static void add_run(const lo_vector *from, lo_vector *to, run cells) {
    if (to->states != 2) {
        for (size_t i = 0; i < cells.length; i++) {
            add_value(to, cells.to + i, lo_vector_bytes(from)[cells.from + i]);
        }
        return;
    }
    for (size_t done = 0; done < cells.length;) {
        size_t shift = (cells.to + done) % 64;
        size_t bits = lo_min(64 - shift, cells.length - done);
        uint64_t window = lo_bit_window(from->words, cells.from + done) & UINT64_MAX >> (64 - bits);
        to->words[(cells.to + done) / 64] ^= window << shift;
        done += bits;
    }
}

/* A shift along a side is one run of positions, and on a torus a second one for those that wrap. */
static void shift_side(size_t side, int shift, bool wrap, run runs[2]) {
    size_t distance = (size_t)(shift < 0 ? -shift : shift);
    distance = wrap ? distance % side : lo_min(distance, side);
    size_t staying = side - distance;
    size_t wrapping = wrap ? distance : 0;
    runs[0] = shift < 0 ? (run){distance, 0, staying} : (run){0, distance, staying};
    runs[1] = shift < 0 ? (run){0, staying, wrapping} : (run){staying, 0, wrapping};
}

/* Two states, with several rows to a word. The vectors' spare word takes the overhang. */
static void add_narrow_block(const lo_vector *from, lo_vector *to, size_t width, run rows,
                             run cols) {
    size_t together = 64 / width;
    uint64_t mask = 0;
    for (size_t i = 0; i < together; i++) {
        mask |= (((uint64_t)1 << cols.length) - 1) << i * width;
    }
    for (size_t i = 0; cols.length > 0 && i < rows.length; i += together) {
        if (rows.length - i < together) {
            mask &= ((uint64_t)1 << (rows.length - i) * width) - 1;
        }
        uint64_t bits = lo_bit_window(from->words, (rows.from + i) * width + cols.from) & mask;
        size_t cell = (rows.to + i) * width + cols.to;
        to->words[cell / 64] ^= bits << cell % 64;
        to->words[cell / 64 + 1] ^= bits >> 1 >> (63 - cell % 64);
    }
}

static void add_block(const lo_vector *from, lo_vector *to, size_t width, run rows, run cols) {
    if (cols.length == width) {
        add_run(from, to, (run){rows.from * width, rows.to * width, rows.length * width});
        return;
    }
    if (to->states == 2 && width <= 32) {
        add_narrow_block(from, to, width, rows, cols);
        return;
    }
    for (size_t i = 0; cols.length > 0 && i < rows.length; i++) {
        add_run(from, to,
                (run){(rows.from + i) * width + cols.from, (rows.to + i) * width + cols.to,
                      cols.length});
    }
}

static void add_stencil(const lightsout_puzzle *puzzle, int sign, const lo_vector *from,
                        lo_vector *to) {
    unsigned runs = puzzle->wrap ? 2 : 1;
    for (size_t i = 0; i < puzzle->offset_count; i++) {
        run rows[2];
        run cols[2];
        shift_side(puzzle->rows, sign * puzzle->offsets[i].down, puzzle->wrap, rows);
        shift_side(puzzle->cols, sign * puzzle->offsets[i].right, puzzle->wrap, cols);
        for (unsigned block = 0; block < runs * runs; block++) {
            add_block(from, to, puzzle->cols, rows[block / 2], cols[block % 2]);
        }
    }
}

/* The pattern is symmetric, so both directions are the same. */
static bool add_rowcol(const lightsout_puzzle *puzzle, const lo_vector *from, lo_vector *to) {
    uint64_t *row_sums = lo_alloc(puzzle->rows + puzzle->cols, sizeof *row_sums);
    if (!row_sums) {
        return false;
    }
    uint64_t *col_sums = row_sums + puzzle->rows;
    for (size_t cell = 0; cell < puzzle->lights; cell++) {
        row_sums[cell / puzzle->cols] += lo_vector_get(from, cell);
        col_sums[cell % puzzle->cols] += lo_vector_get(from, cell);
    }
    for (size_t cell = 0; cell < puzzle->lights; cell++) {
        uint64_t sum = row_sums[cell / puzzle->cols] + col_sums[cell % puzzle->cols] -
                       lo_vector_get(from, cell);
        add_value(to, cell, (unsigned)(sum % puzzle->states));
    }
    lo_free(row_sums);
    return true;
}

static bool add_listed(const lightsout_puzzle *puzzle, lo_direction direction,
                       const lo_vector *from, lo_vector *to) {
    uint64_t *sums = lo_alloc(to->length, sizeof *sums);
    uint32_t *reached = lo_alloc(lo_max_reach(puzzle), sizeof *reached);
    bool made = sums && reached;
    for (size_t button = 0; made && button < puzzle->buttons; button++) {
        bool wired = puzzle->kind == LO_WIRED;
        const uint32_t *light = wired ? puzzle->wires + puzzle->wire_starts[button] : reached;
        const uint32_t *end = wired ? puzzle->wires + puzzle->wire_starts[button + 1]
                                    : reached + lo_reach(puzzle, button, reached);
        if (direction == LO_LIGHTS_TO_BUTTONS) {
            for (; light < end; light++) {
                sums[button] += lo_vector_get(from, *light);
            }
        } else {
            for (unsigned count = lo_vector_get(from, button); count && light < end; light++) {
                sums[*light] += count;
            }
        }
    }
    for (size_t i = 0; made && i < to->length; i++) {
        add_value(to, i, (unsigned)(sums[i] % puzzle->states));
    }
    lo_free(sums);
    lo_free(reached);
    return made;
}

bool lo_add_along_wires(const lightsout_puzzle *puzzle, lo_direction direction,
                        const lo_vector *from, lo_vector *to) {
    if (puzzle->kind == LO_ROWCOL_GRID) {
        return add_rowcol(puzzle, from, to);
    }
    if (puzzle->kind != LO_STENCIL_GRID) {
        return add_listed(puzzle, direction, from, to);
    }
    add_stencil(puzzle, direction == LO_BUTTONS_TO_LIGHTS ? 1 : -1, from, to);
    return true;
}
