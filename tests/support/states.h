/* Small mechanisms of every kind, and their answers by a shortest path over all boards. */
#ifndef TESTS_STATES_H
#define TESTS_STATES_H

#include "support/testing.h"

enum { MOST_DIALS = 12, MOST_LEVERS = 12, MOST_BOARDS = 20000 };

/* A puzzle as plain tables, which the oracle reads without the library's help. */
typedef struct {
    lightsout_puzzle *puzzle;
    size_t lights;
    size_t buttons;
    unsigned states[MOST_DIALS];
    uint8_t start[MOST_DIALS];
    uint8_t target[MOST_DIALS];
    uint8_t ignored[MOST_DIALS];
    bool same;
    int steps[MOST_LEVERS][MOST_DIALS];
    uint32_t costs[MOST_LEVERS];
    bool both_ways[MOST_LEVERS];
    int64_t limits[MOST_LEVERS]; /* -1: none */
} mechanism;

/* Wiring or a grid of any shape, with up to `most_states` states a light. The caller frees its
 * puzzle. */
mechanism random_mechanism(lo_random *random, unsigned most_states);
/* The least cost, or UINT64_MAX. `counts` gets the first such solution by the tie rule. */
uint64_t cheapest_by_states(const mechanism *self, int64_t *counts);

#endif
