/* What presses do to lights that are held a byte each, and how soon that repeats. */
#ifndef LO_MODEL_EFFECT_H
#define LO_MODEL_EFFECT_H

#include "model/puzzle.h"
#include "model/result.h"

enum { LO_MAX_PERIOD_PRIMES = 54 }; /* the primes up to LO_MAX_STATES */

/* The lights' common period as a product of prime powers, by rising prime. */
typedef struct {
    size_t count;
    unsigned primes[LO_MAX_PERIOD_PRIMES];
    unsigned powers[LO_MAX_PERIOD_PRIMES];
} lo_period_factors;

/* `count` modulo `states`: the presses forwards that do the same to such a light. */
static inline unsigned lo_forwards(int64_t count, unsigned states) {
    return (uint64_t)count < states ? (unsigned)count
                                    : (unsigned)((count % states + states) % states);
}

static inline uint64_t lo_count_size(int64_t count) {
    return count < 0 ? -(uint64_t)count : (uint64_t)count;
}

/* The most presses in one direction that can be of use, where `period` of them change nothing. */
static inline uint64_t lo_presses_of_use(lo_press_range range, uint64_t period) {
    uint64_t most = range.both_ways ? period / 2 : period - 1;
    return range.limited && range.most < most ? range.most : most;
}

/* A button's signed count in a result that has a solution. */
static inline int64_t lo_result_count(const lightsout_result *result, size_t button) {
    const int64_t *counts = result->lists[LIGHTSOUT_COUNTS].values;
    return counts ? counts[button] : lo_vector_get(&result->solution, button);
}

/* `lights` has a byte for each, and `reach` is scratch for lo_reach. */
void lo_press_bytes(const lightsout_puzzle *puzzle, size_t button, int64_t count, uint32_t *reach,
                    uint8_t *lights);
/* The fewest presses, from 1, that put back every light that counts; UINT64_MAX where that is
 * larger. `zeros` has a byte for each light, all 0 before and after. */
uint64_t lo_button_period(const lightsout_puzzle *puzzle, size_t button, uint32_t *reach,
                          uint8_t *zeros);
lo_period_factors lo_factor_period(const lightsout_puzzle *puzzle);
/* How many states all the lights that count have. */
unsigned lo_shared_states(const lightsout_puzzle *puzzle);
bool lo_has_limits(const lightsout_puzzle *puzzle);

#endif
