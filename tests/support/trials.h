/* Searches for the cheapest solution, beside the answer from pricing every solution in turn. */
#ifndef TESTS_TRIALS_H
#define TESTS_TRIALS_H

#include "reduce/system.h"
#include "support/testing.h"

static inline size_t between(lo_random *random, size_t least, size_t most) {
    return least + (size_t)lo_random_below(random, most - least + 1);
}

typedef struct {
    lightsout_puzzle *puzzle;
    lo_system *system;
    const lo_span *kernel;
    bool flat;
    bool any_tie; /* a proof is then of the cost alone */
    lo_vector start;
    lo_vector expected;
    uint64_t cost;
} trial;

/* Takes over a solvable puzzle. Gives false, and frees it, where it has more than `most` solutions
 * or only one. With a `most` of 0 there is no limit, and the caller fills in the answer. */
bool trial_init(trial *self, lightsout_puzzle *puzzle, bool flat, double most);
void trial_release(trial *self);
/* Any supported CPU, one to three threads, and no time limit. */
lo_settings trial_settings(lo_random *random, const char *method);
/* Makes `found`, and tells whether it is proven. */
bool trial_search(const trial *self, const lo_settings *settings, lo_vector *found,
                  uint64_t *bound);
/* Checks that the result is a solution, that its bound is true, and that it is the expected one if
 * it is proven. Tells whether it is. */
bool trial_check(const trial *self, const lo_settings *settings);

/* All 1, or up to one of several sizes, so that sums need 16, 32 or 64 bits. */
void give_random_costs(lo_random *random, lightsout_puzzle *puzzle);
/* A button for each row, then for each column, with all lights off. */
lightsout_puzzle *switch_board(size_t rows, size_t cols, unsigned states);

#endif
