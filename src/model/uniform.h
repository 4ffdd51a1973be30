/* A puzzle of mixed states, seen modulo one number, which the rest of the pipeline can solve. */
#ifndef LO_MODEL_UNIFORM_H
#define LO_MODEL_UNIFORM_H

#include "model/puzzle.h"

/* A light of K states is followed modulo g = gcd(K, modulus), and its values and steps are
 * multiplied by this, modulus / g. A witness weighs the light so many times as much. */
unsigned lo_uniform_scale(const lightsout_puzzle *puzzle, size_t light, unsigned modulus);

/* Whether a puzzle of mixed states can be searched as one modulo their common period. */
static inline bool lo_has_uniform_shape(const lightsout_puzzle *puzzle) {
    return !puzzle->same && lo_common_period(puzzle) <= LO_MAX_STATES;
}

/* Makes free wiring with `modulus` states, and the same buttons, costs and ranges, so it is a
 * mechanism too. Where the modulus is the common period, it has the same solutions.
 * The target must not be `same`. The caller
 * frees it, after a failure too. */
lightsout_status lo_uniform_puzzle(const lightsout_puzzle *puzzle, unsigned modulus,
                                   lightsout_puzzle **uniform, lightsout_error *error);

#endif
