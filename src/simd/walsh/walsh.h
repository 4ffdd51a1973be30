/* Kernels of the fast Walsh-Hadamard transform, which scores a block of choices at once. The score
 * of the choice x is the sum over the terms of weight * (-1)^(mask . x). */
#ifndef LO_SIMD_WALSH_H
#define LO_SIMD_WALSH_H

#include "base/cpu.h"

#include <stddef.h>
#include <stdint.h>

/* From the lowest, the bits of a choice pick a lane, a row of a chunk, a chunk and a block. */
enum {
    LO_WALSH_PASS_BITS = 3,
    LO_WALSH_CHUNK_BITS = 4,
    LO_WALSH_CHUNKS = 1 << LO_WALSH_CHUNK_BITS,
    LO_WALSH_PADDING = 4, /* rows after each chunk, so that chunks fall in different cache sets */
    LO_WALSH_WIDTHS = 3   /* lanes of 16, 32 and 64 bits */
};

typedef struct {
    uint64_t mask;
    int64_t weight;
} lo_term;

/* Takes each choice that scores `floor` or more, in no set order, and may raise the floor. */
typedef struct lo_sink {
    int64_t floor;
    void (*take)(struct lo_sink *sink, uint64_t choice, int64_t score);
} lo_sink;

typedef struct {
    lo_term *terms; /* by chunk */
    size_t starts[LO_WALSH_CHUNKS + 1];
    int64_t reach;     /* the sum of the weights' sizes, which must fit a lane */
    unsigned row_bits; /* a multiple of LO_WALSH_PASS_BITS */
} lo_walsh_plan;

/* Scores `count` choices from `first` on, all in one block. `table` has room for every chunk. */
typedef void (*lo_walsh_fn)(const lo_walsh_plan *plan, uint64_t first, uint64_t count, void *table,
                            lo_sink *sink);

typedef struct {
    size_t vector_bytes;
    lo_walsh_fn block[LO_WALSH_WIDTHS];
} lo_walsh_kernels;

extern const lo_walsh_kernels lo_walsh_portable, lo_walsh_avx2, lo_walsh_avx512, lo_walsh_neon;

static inline const lo_walsh_kernels *lo_walsh_kernels_for(lo_cpu cpu) {
#if defined(__x86_64__)
    return cpu == LO_CPU_AVX512 ? &lo_walsh_avx512
           : cpu == LO_CPU_AVX2 ? &lo_walsh_avx2
                                : &lo_walsh_portable;
#elif defined(__aarch64__)
    return cpu == LO_CPU_NEON ? &lo_walsh_neon : &lo_walsh_portable;
#else
    (void)cpu;
    return &lo_walsh_portable;
#endif
}

#endif
