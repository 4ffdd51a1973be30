/* Small puzzles under a rule of order, and their answers by a shortest path over all positions. */
#ifndef TESTS_SEQUENCES_H
#define TESTS_SEQUENCES_H

#include "support/testing.h"

enum { MOST_RULED = 12, LONGEST_SEQUENCE = 1024 };

/* A puzzle as plain tables. A board has one bit a light. */
typedef struct {
    lightsout_puzzle *puzzle;
    lightsout_rule rule;
    size_t size;
    uint32_t start;
    uint32_t target;
    uint32_t counted;
    bool same;
    uint32_t flips[MOST_RULED];
    uint32_t costs[MOST_RULED];
    int64_t limits[MOST_RULED]; /* -1: none; 0 for holes and locks too */
} ruled_puzzle;

typedef struct {
    uint64_t cost; /* UINT64_MAX where there is no sequence */
    size_t length;
    int64_t order[LONGEST_SEQUENCE];
} sequence;

/* A grid, a graph or one-way wiring, with all options mixed. The caller frees its puzzle. */
ruled_puzzle random_ruled_puzzle(lo_random *random);
/* Makes the puzzle of tables that are filled in, as free wiring. */
void wire_ruled_puzzle(ruled_puzzle *self);
sequence first_cheapest_sequence(const ruled_puzzle *self);

#endif
