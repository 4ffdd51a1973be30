/* Grids, and their pattern: from its name or its stencil to what a press reaches. */
#ifndef LO_MODEL_GRID_PATTERN_H
#define LO_MODEL_GRID_PATTERN_H

#include "model/puzzle.h"

typedef struct {
    const char *pattern;
    bool wrap;
    bool cylinder;
    size_t depth;
} lo_geometry;

static inline lo_geometry lo_geometry_of(const lightsout_puzzle *puzzle) {
    return (lo_geometry){puzzle->pattern, puzzle->wrap, puzzle->cylinder, puzzle->depth};
}

/* The puzzle is a grid. A failed call changes nothing. */
lightsout_status lo_set_geometry(lightsout_puzzle *puzzle, lo_geometry geometry,
                                 lightsout_error *error);

#endif
