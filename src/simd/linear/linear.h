/* The loops of linear algebra modulo `states`, on words packed as in lo_vector. */
#ifndef LO_SIMD_LINEAR_H
#define LO_SIMD_LINEAR_H

#include "base/cpu.h"

#include <stddef.h>
#include <stdint.h>

enum {
    LO_TABLES = 8,
    LO_TABLE_ENTRIES = 256,
    LO_STRIP_WORDS = 16, /* in a table entry: all the tables fill half of a small L2 cache */
    LO_WIDE_WORDS = 8,   /* in a wide register: one cache line */
    LO_REGISTER_BITS = 28
};

/* Byte t of `picks` is the entry of table t to add to the row. */
typedef struct {
    uint64_t *row;
    uint64_t picks;
} lo_lookup;

/* registers[target] += times * registers[source] */
typedef uint64_t lo_move;

static inline lo_move lo_make_move(uint32_t target, uint32_t source, unsigned times) {
    return (uint64_t)target << (8 + LO_REGISTER_BITS) | (uint64_t)source << 8 | times;
}

static inline uint32_t lo_move_target(lo_move move) {
    return (uint32_t)(move >> (8 + LO_REGISTER_BITS));
}

static inline uint32_t lo_move_source(lo_move move) {
    return (uint32_t)(move >> 8) & ((1U << LO_REGISTER_BITS) - 1);
}

static inline unsigned lo_move_times(lo_move move) {
    return (uint8_t)move;
}

typedef struct {
    uint64_t *words;
    size_t width; /* the words in one register: 1 or LO_WIDE_WORDS */
} lo_registers;

typedef struct {
    /* row += times * other, with 0 < times < states. They may be the same row. */
    void (*add)(unsigned states, uint64_t *row, const uint64_t *other, size_t words,
                unsigned times);
    unsigned (*dot)(unsigned states, const uint64_t *left, const uint64_t *right, size_t words);
    /* table[i] = table[i - step] + table[step], for step < i < step * states. */
    void (*extend)(unsigned states, uint64_t *table, size_t step);
    /* Adds the picked entries to `words` words of each row, from word `first` on. */
    void (*look_up)(unsigned states, const lo_lookup *lookups, size_t count, size_t first,
                    size_t words, const uint64_t *tables);
    /* Backward is the transposed map: last move first, with source and target exchanged. */
    void (*run)(unsigned states, const lo_move *moves, size_t count, bool backward,
                lo_registers registers);
} lo_linear_kernels;

extern const lo_linear_kernels lo_linear_portable;
extern const lo_linear_kernels lo_linear_avx2;
extern const lo_linear_kernels lo_linear_avx512;

/* NEON is part of the baseline on aarch64, so the portable kernels compile to it. */
static inline const lo_linear_kernels *lo_linear_kernels_for(lo_cpu cpu) {
#ifdef __x86_64__
    if (cpu == LO_CPU_AVX2 || cpu == LO_CPU_AVX512) {
        return cpu == LO_CPU_AVX2 ? &lo_linear_avx2 : &lo_linear_avx512;
    }
#endif
    (void)cpu;
    return &lo_linear_portable;
}

#endif
