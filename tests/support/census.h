/* What every list of counts does and costs, gathered by board. */
#ifndef TESTS_CENSUS_H
#define TESTS_CENSUS_H

#include "support/testing.h"

enum { CENSUS_MOST = 24 }; /* lights, and buttons */

typedef struct {
    uint64_t cost; /* of the cheapest solution; UINT64_MAX if there is none */
    uint64_t ties; /* how many lists of counts have that cost */
} census_entry;

typedef struct {
    const lightsout_puzzle *puzzle;
    unsigned period;
    size_t boards;
    census_entry *entries; /* for the caller to free */
    uint64_t hardest;
    /* The first of the cheapest quiet patterns, with limits set aside; UINT64_MAX if none. */
    uint64_t lightest;
    unsigned pattern[CENSUS_MOST];
} board_census;

/* False where there are more than `most` lists or boards, or mixed states under `same`. */
bool take_board_census(board_census *self, const lightsout_puzzle *puzzle, size_t most);
/* For a puzzle that differs from that one only in its start. */
census_entry census_of(const board_census *self, const lightsout_puzzle *board);

#endif
