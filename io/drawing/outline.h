/* A tile's place and outline, for each shape of board. */
#ifndef IO_OUTLINE_H
#define IO_OUTLINE_H

#include "io/drawing/scene.h"

typedef struct {
    int x;
    int y;
} io_point;

/* Lengths are from the tile's centre. */
typedef struct {
    io_point centre;
    io_point corners[6];
    size_t corner_count; /* 0: a circle of `radius`, or with no radius a rounded square */
    int radius;
    io_point label; /* where its baseline starts, or for `centred` has its middle */
    bool centred;
    io_point lock; /* the middle of a locked cell's cross */
    int caption;   /* the baseline of the words underneath */
} io_outline;

/* On a cylinder, columns -1 and `cols` are the places just past the edges. */
io_outline io_outline_at(const io_scene *scene, size_t row, ptrdiff_t col);
/* Where the title of the layer that starts at `row` stands. */
io_point io_layer_title_at(const io_scene *scene, size_t row);
io_point io_scene_size(const io_scene *scene);

#endif
