/* Boards of plain cells with no gaps, which may show too few blobs and corners for a lattice. */
#ifndef LO_SCREENSHOT_MOSAIC_H
#define LO_SCREENSHOT_MOSAIC_H

#include "screenshot/shot.h"

/* The largest upright rectangle that divides into plain cells, not all alike. Unless the hints give
 * a size, they are about square, and as few as can be. False if there is none. */
bool lo_find_mosaic(const lo_image *image, lo_shot_hints hints, lo_cell_lattice *lattice);

#endif
