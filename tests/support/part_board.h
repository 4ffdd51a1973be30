/* Two-state grids with many solutions, each as a single part. */
#ifndef TESTS_PART_BOARD_H
#define TESTS_PART_BOARD_H

#include "support/one_part.h"

typedef struct {
    size_t rows, cols;
    const char *pattern;
    bool wrap;
} board_shape;

typedef struct {
    lightsout_puzzle *puzzle;
    lo_part part;
} part_board;

enum { BOARD_SHAPE_COUNT = 21 };
extern const board_shape BOARD_SHAPES[BOARD_SHAPE_COUNT];

void board_init(part_board *self, board_shape kind);
void board_release(part_board *self);
/* A new offset: random, light, symmetric or lopsided, with or without costs. */
void board_deal(lo_random *random, part_board *self);
/* Any CPU path that runs here, and 1 to 3 threads. */
lo_settings random_settings(lo_random *random, size_t list_limit);

#endif
