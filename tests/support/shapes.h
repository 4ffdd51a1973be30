/* Puzzles too big for brute force, in the shapes that a reduction must cope with. */
#ifndef TESTS_SHAPES_H
#define TESTS_SHAPES_H

#include "support/testing.h"

/* Sets about `share` in 1000 of the layer's cells to 1. */
void sprinkle(lo_random *random, lightsout_puzzle *puzzle, lightsout_layer layer, unsigned share);
lightsout_puzzle *patterned_grid(size_t rows, size_t cols, unsigned states, const char *pattern);
/* On a flat board every third row and column is locked, since it would be a part of its own. */
lightsout_puzzle *king_grid(size_t rows, size_t cols, unsigned states, bool wrap);
/* A grid with any pattern, and perhaps a wrap, holes, locks, ignored lights and `same`. */
lightsout_puzzle *random_mixed_grid(lo_random *random, size_t rows, size_t cols, unsigned states);
/* Each button lists up to `reach` lights, with repeats. */
lightsout_puzzle *random_wiring(lo_random *random, size_t lights, size_t buttons, size_t reach,
                                unsigned states);
/* Each vertex hangs from one of the first `parents` vertices before it. */
lightsout_puzzle *random_tree_puzzle(lo_random *random, size_t vertices, size_t parents,
                                     unsigned states);
/* The same shape as bare wiring, with lights and buttons in random orders. */
lightsout_puzzle *shuffled_wiring(lo_random *random, const lightsout_puzzle *puzzle);

#endif
