/* What a puzzle looks like, for everything that draws one. */
#ifndef IO_SHAPE_H
#define IO_SHAPE_H

#include "lightsout.h"

typedef enum { IO_SQUARES, IO_HEXAGONS, IO_TRIANGLES, IO_DIALS } io_tiling;

/* All zero is a flat board of squares. */
typedef struct {
    io_tiling tiling;
    size_t layer_rows; /* 0 unless there are several layers */
    bool cylinder;
} io_shape;

io_shape io_shape_of(const lightsout_puzzle *puzzle);
/* Whether the row lies half a cell to the right. */
bool io_is_shifted(io_shape shape, size_t row);
/* Of a triangle. */
bool io_points_up(size_t row, size_t col);

bool io_has_mixed_states(const lightsout_puzzle *puzzle);
bool io_has_rule(const lightsout_puzzle *puzzle);
bool io_has_backward_presses(const lightsout_puzzle *puzzle);
/* Whether a count can be negative, or pass the number of states. */
bool io_has_wide_counts(const lightsout_puzzle *puzzle);
/* The same, or some count has a limit. */
bool io_is_mechanism(const lightsout_puzzle *puzzle);

/* The terminal columns of the longest label of that kind: 0 if there is none. */
size_t io_widest_label(const lightsout_puzzle *puzzle, lightsout_labelled kind);
/* Its own name, or on a grid or under a rule that of its light. NULL if it has neither. */
const char *io_button_label(const lightsout_puzzle *puzzle, size_t button);

#endif
