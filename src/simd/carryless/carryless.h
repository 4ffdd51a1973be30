/* Carry-less multiplication: words as polynomials over GF(2), lowest coefficient first. */
#ifndef LO_SIMD_CARRYLESS_H
#define LO_SIMD_CARRYLESS_H

#include "base/cpu.h"

#include <stddef.h>
#include <stdint.h>

enum { LO_CARRYLESS_BLOCK = 32 };

typedef struct {
    /* sum[0 .. left_count + right_count) += left * right, for 1 to LO_CARRYLESS_BLOCK words each.
     */
    void (*multiply_add)(uint64_t *sum, const uint64_t *left, size_t left_count,
                         const uint64_t *right, size_t right_count);
    /* sum[0 .. count] += words * factor */
    void (*scale_add)(uint64_t *sum, const uint64_t *words, size_t count, uint64_t factor);
    /* (first, second) = matrix * (first, second), cut to `count` words. The matrix goes by rows. */
    void (*transform)(uint64_t *first, uint64_t *second, size_t count, const uint64_t *matrix);
} lo_carryless;

extern const lo_carryless lo_carryless_portable;
extern const lo_carryless lo_carryless_avx2;
extern const lo_carryless lo_carryless_neon;

const lo_carryless *lo_carryless_for(lo_cpu cpu);

#endif
