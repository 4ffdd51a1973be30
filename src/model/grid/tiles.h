/* What a press reaches on an LO_TILED_GRID. */
#ifndef LO_MODEL_GRID_TILES_H
#define LO_MODEL_GRID_TILES_H

#include "model/puzzle.h"

/* Moves `position` by `step` along a side; false where that leaves the board. */
static inline bool lo_move_along(size_t *position, int step, size_t side, bool wrap) {
    int64_t size = (int64_t)side;
    int64_t moved = (int64_t)*position + step;
    if (moved < 0 || moved >= size) {
        if (!wrap) {
            return false;
        }
        moved = (moved % size + size) % size;
    }
    *position = (size_t)moved;
    return true;
}

/* The light that a stroke of this button reaches, or SIZE_MAX. */
static inline size_t lo_stroke_light(const lightsout_puzzle *puzzle, size_t button,
                                     const lo_stroke *stroke) {
    size_t height = puzzle->rows / puzzle->depth;
    size_t layer = button / puzzle->cols / height;
    size_t row = button / puzzle->cols % height;
    size_t col = button % puzzle->cols;
    size_t phase = puzzle->tiling == LO_HEXAGONS    ? row % 2
                   : puzzle->tiling == LO_TRIANGLES ? (row + col) % 2
                                                    : 0;
    bool inside =
        phase == stroke->phase &&
        lo_move_along(&layer, stroke->deeper, puzzle->depth, puzzle->wrap) &&
        lo_move_along(&row, stroke->offset.down, height, puzzle->wrap) &&
        lo_move_along(&col, stroke->offset.right, puzzle->cols, puzzle->wrap || puzzle->cylinder);
    return inside ? (layer * height + row) * puzzle->cols + col : SIZE_MAX;
}

#endif
