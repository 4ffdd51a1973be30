/* A seeded pseudorandom permutation of the numbers below a count, with no table. */
#ifndef LO_GENERATE_SHUFFLE_H
#define LO_GENERATE_SHUFFLE_H

#include "base/random.h"

enum { LO_SHUFFLE_ROUNDS = 4 };

typedef struct {
    uint64_t places; /* a power of two; a place whose number is too large is to be skipped */
    unsigned shift;
    uint64_t keys[LO_SHUFFLE_ROUNDS];
} lo_shuffle;

/* `count` is at most 2^63. */
static inline lo_shuffle lo_shuffle_make(uint64_t count, uint64_t seed) {
    unsigned bits = 0;
    while (((uint64_t)1 << bits) < count) {
        bits++;
    }
    lo_shuffle shuffle = {.places = (uint64_t)1 << bits, .shift = bits / 2 + 1};
    lo_random random = {lo_scramble(seed)};
    for (unsigned round = 0; round < LO_SHUFFLE_ROUNDS; round++) {
        shuffle.keys[round] = lo_random_next(&random);
    }
    return shuffle;
}

/* Adding, multiplying by an odd number and folding in the top half can each be undone modulo a
 * power of two, so no two places give the same number. */
static inline uint64_t lo_shuffle_at(const lo_shuffle *shuffle, uint64_t place) {
    for (unsigned round = 0; round < LO_SHUFFLE_ROUNDS; round++) {
        place = ((place + shuffle->keys[round]) * 0xBF58476D1CE4E5B9U) & (shuffle->places - 1);
        place ^= place >> shuffle->shift;
    }
    return place;
}

#endif
