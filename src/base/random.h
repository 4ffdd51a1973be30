/* SplitMix64: our own generator, so that a seed means the same on every platform. */
#ifndef LO_BASE_RANDOM_H
#define LO_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} lo_random;

static inline uint64_t lo_scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

static inline uint64_t lo_random_next(lo_random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    return lo_scramble(random->state);
}

/* From 0 to bound - 1. The bias is below bound / 2^64. */
static inline uint64_t lo_random_below(lo_random *random, uint64_t bound) {
    return lo_random_next(random) % bound;
}

/* Folds `value` into a running hash. Start from 0 and never from a small fact: (1, 2) and (2, 1)
 * give the same result. */
static inline uint64_t lo_hash_add(uint64_t hash, uint64_t value) {
    return lo_scramble((hash ^ value) + 0x9E3779B97F4A7C15U);
}

#endif
