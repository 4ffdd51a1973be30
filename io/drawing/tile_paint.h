/* Paints one tile of a scene as pixels. */
#ifndef IO_TILE_PAINT_H
#define IO_TILE_PAINT_H

#include "io/drawing/scene.h"

typedef struct {
    uint8_t rgb[IO_TILE][IO_TILE][3];
} io_tile_pixels;

void io_paint_tile(io_tile tile, bool numbered_marks, io_tile_pixels *pixels);
/* From a point to the strokes of a count that fits a ring of `radius` about 0,0. */
double io_distance_to_count(int count, double x, double y, double radius);

#endif
