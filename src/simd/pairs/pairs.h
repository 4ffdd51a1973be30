/* Kernels for the meet-in-the-middle search: probing a blocked Bloom filter, and the cost of one
 * solution. */
#ifndef LO_SIMD_PAIRS_H
#define LO_SIMD_PAIRS_H

#include "base/cpu.h"

#include <stddef.h>
#include <stdint.h>

enum {
    LO_SLICE_BITS = 12, /* a slice of a filter has this many address bits, and fits the L1 cache */
    LO_PROBE_KEYS = 8,
    LO_DIGIT_BITS = 4,
    LO_DIGIT_VALUES = 1 << LO_DIGIT_BITS,
    LO_WEIGH_WORDS = 4
};

/* An affine map from `digits` digits to `width` words: the XOR of one row for each digit. */
typedef struct {
    size_t digits;
    size_t width;
    uint64_t *rows;
} lo_affine;

/* A key's top bits pick a word of a slice, and the rest pick four bits in it. */
static inline size_t lo_filter_word(uint32_t key) {
    return key >> (32 - LO_SLICE_BITS);
}

static inline uint32_t lo_filter_bits(uint32_t key) {
    const uint32_t top = 1U << 31;
    return top >> key % 32 | top >> (key >> 5) % 32 | top >> (key >> 10) % 32 |
           top >> (key >> 15) % 32;
}

typedef struct {
    /* The first i from `begin` for which the slice holds keys[i] ^ key, or else `end`.
     * It may read LO_PROBE_KEYS keys past the end. */
    size_t (*probe)(const uint32_t *slice, const uint32_t *keys, size_t begin, size_t end,
                    uint32_t key);
    /* The cost of the bits that `map` makes of `choice`. Its width is a multiple of LO_WEIGH_WORDS.
     * Plane p, of that width, has the bits whose cost includes 2^p. With no planes each costs 1. */
    uint64_t (*weigh)(const lo_affine *map, uint64_t choice, const uint64_t *planes,
                      unsigned plane_count);
} lo_pair_kernels;

extern const lo_pair_kernels lo_pairs_portable, lo_pairs_avx2;

static inline const lo_pair_kernels *lo_pair_kernels_for(lo_cpu cpu) {
#if defined(__x86_64__)
    return cpu == LO_CPU_PORTABLE ? &lo_pairs_portable : &lo_pairs_avx2;
#else
    (void)cpu;
    return &lo_pairs_portable;
#endif
}

#endif
