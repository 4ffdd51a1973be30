/* Random puzzles, and answers found by trying every list of counts. */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include "support/testing.h"

enum { ORACLE_MAX_BUTTONS = 64 };

typedef struct {
    uint64_t solutions;
    uint64_t cost;                      /* of the cheapest solution */
    uint8_t counts[ORACLE_MAX_BUTTONS]; /* the first of the cheapest */
    size_t fewest_wrong;
} oracle_answer;

oracle_answer oracle_solve(const lightsout_puzzle *puzzle);

/* A grid or free wiring with every option mixed, and at most `max_lists` lists of counts. */
lightsout_puzzle *random_small_puzzle(lo_random *random, unsigned states, uint64_t max_lists);
/* A plus grid, scrambled from all off by pressing each cell a random number of times. */
lightsout_puzzle *random_solvable_grid(lo_random *random, size_t rows, size_t cols,
                                       unsigned states);
void scramble(lo_random *random, lightsout_puzzle *puzzle);

#endif
