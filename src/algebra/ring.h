/* The integers modulo `states`, and rows of them packed as in lo_vector. */
#ifndef LO_ALGEBRA_RING_H
#define LO_ALGEBRA_RING_H

#include "base/vector.h"
#include "simd/linear/linear.h"

enum { LO_RING_MAX = 256, LO_MAX_PER_WORD = 64, LO_MAX_PRIMES = 4 };

typedef struct {
    size_t count;
    unsigned primes[LO_MAX_PRIMES];
    unsigned exponents[LO_MAX_PRIMES];
} lo_factors;

lo_factors lo_factorize(unsigned states);
/* How many times `prime` divides `value`, which is not 0. */
unsigned lo_exponent(unsigned value, unsigned prime);

typedef struct {
    unsigned states;
    bool prime;
    unsigned value_bits; /* 1 or 8 */
    unsigned word_shift; /* a word holds 1 << word_shift values */
    const lo_linear_kernels *kernels;
    uint16_t divisor[LO_RING_MAX];   /* the gcd with `states`: 1 for a unit */
    uint8_t to_divisor[LO_RING_MAX]; /* a unit that takes the value to its divisor */
} lo_ring;

void lo_ring_init(lo_ring *ring, unsigned states, lo_cpu cpu);

static inline bool lo_is_unit(const lo_ring *ring, unsigned value) {
    return ring->divisor[value] == 1;
}

static inline unsigned lo_negate(const lo_ring *ring, unsigned value) {
    return value ? ring->states - value : 0;
}

static inline unsigned lo_times(const lo_ring *ring, unsigned left, unsigned right) {
    return left == 1 ? right : left * right % ring->states;
}

static inline size_t lo_per_word(const lo_ring *ring) {
    return (size_t)1 << ring->word_shift;
}

static inline size_t lo_word_of(const lo_ring *ring, size_t index) {
    return index >> ring->word_shift;
}

static inline size_t lo_words_for(const lo_ring *ring, size_t values) {
    return lo_word_of(ring, values + lo_per_word(ring) - 1);
}

static inline unsigned lo_row_get(const lo_ring *ring, const uint64_t *row, size_t index) {
    return ring->states == 2 ? lo_bit(row, index) : ((const uint8_t *)row)[index];
}

static inline void lo_row_set(const lo_ring *ring, uint64_t *row, size_t index, unsigned value) {
    lo_vector_set(&(lo_vector){.states = ring->states, .words = row}, index, value);
}

/* row += times * other, with times < states. */
static inline void lo_row_add(const lo_ring *ring, uint64_t *row, const uint64_t *other,
                              size_t words, unsigned times) {
    if (times != 0) {
        ring->kernels->add(ring->states, row, other, words, times);
    }
}

static inline unsigned lo_row_dot(const lo_ring *ring, const uint64_t *left, const uint64_t *right,
                                  size_t words) {
    return ring->kernels->dot(ring->states, left, right, words);
}

/* The index of the first value that is not 0, or at least the length where there is none. */
size_t lo_row_first(const lo_ring *ring, const uint64_t *row, size_t words);
/* Transposes the square of values in lo_per_word words. */
void lo_transpose_tile(const lo_ring *ring, uint64_t *tile);

/* The exponent of one prime factor of the states, in the size of each of a system's two spans. */
typedef struct {
    size_t kernel;
    size_t invariants;
} lo_powers;

#endif
