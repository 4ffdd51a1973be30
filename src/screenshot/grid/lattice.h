/* Lattices of like blobs, seen in perspective. */
#ifndef LO_SCREENSHOT_GRID_LATTICE_H
#define LO_SCREENSHOT_GRID_LATTICE_H

#include "screenshot/grid/blobs.h"

/* A lattice reaches LO_REACH cells each way from its seed, which is at column 0 of row 0. */
enum { LO_MOST_SIDE = 32, LO_REACH = LO_MOST_SIDE + 3, LO_SPAN = 2 * LO_REACH + 1 };

/* Index 0 is for columns and 1 for rows. Both ends belong to it. */
typedef struct {
    int first[2];
    int last[2];
} lo_extent;

/* A homography: origin + (col * across + row * down) / (1 + col * tilt.x + row * tilt.y). */
typedef struct {
    lo_xy origin;
    lo_xy across;
    lo_xy down;
    lo_xy tilt;
    lo_extent extent; /* of the cells that have a blob, or touch a corner */
    int members;
} lo_cell_lattice;

lo_xy lo_lattice_point(const lo_cell_lattice *lattice, float col, float row);
/* Whether `point` is near the middle of a cell within reach, and which. */
bool lo_lattice_cell(const lo_cell_lattice *lattice, lo_xy point, int cell[2]);
/* Widens and fits a lattice that starts at `seed` until no more of `peers` lie on it. Sets
 * `joined` for those that do. False if they are too few or lie badly. */
bool lo_lattice_grow(lo_cell_lattice *lattice, const lo_blob *const *peers, size_t count,
                     bool *joined);

static inline int lo_extent_side(const lo_extent *extent, int axis) {
    return extent->last[axis] - extent->first[axis] + 1;
}

#endif
