/* Seeded puzzles for the search benchmarks. Any failure ends the program. */
#ifndef BENCH_SEARCH_PUZZLES_H
#define BENCH_SEARCH_PUZZLES_H

#include "base/random.h"
#include "lightsout.h"

#include <stdio.h>
#include <stdlib.h>

static inline void must(bool holds) {
    if (!holds) {
        fputs("the benchmark failed\n", stderr);
        exit(2);
    }
}

/* All lights off. The shapes, and what the two sizes mean:
 *   plus, rowcol, switches (Gale-Berlekamp)    rows, columns
 *   tree      vertices, and how far back a parent may be
 *   caterpillar      vertices, and legs to a joint
 *   lobster   the same with legs of two vertices, which give the most quiet patterns
 *   islands      4x4 islands down, and across
 *   dense     lights, buttons
 *   spare     lights, each with its own button; and how many dense buttons come before those */
lightsout_puzzle *make_shape(lo_random *random, const char *shape, size_t first, size_t second,
                             unsigned states);
/* "solvable" presses each button at random, "random" sets each light at random, and a number
 * presses so many buttons. */
void make_start(lo_random *random, lightsout_puzzle *puzzle, const char *start);

#endif
