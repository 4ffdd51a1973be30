/* The inner loops of the searches that list solutions. */
#ifndef LO_SIMD_SCORING_H
#define LO_SIMD_SCORING_H

#include "base/cpu.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LO_LANE_WORDS = 8, LO_LINE_BLOCK = 16, LO_MAX_RADIX = 5 };

/* Costs of 8, 16, 32 or 64 bits, packed into words. None outgrows its lane, so adding whole words
 * carries nothing between them. */
typedef struct {
    uint64_t words[LO_LANE_WORDS];
} lo_lanes;

/* Finds the lanes that cost at most 1 more than a ceiling. Halving both frees each lane's top bit,
 * and a lane keeps that bit through a subtraction only if it is cheap enough. */
typedef struct {
    uint64_t top_bits;
    uint64_t halves; /* half the ceiling in each lane, under its top bit */
} lo_ceiling;

/* Sums rows of `states` lanes into fewer rows. Row p takes rows first[p] to first[p + 1] - 1, at
 * least one, and reads row r rotated by shifts[r]. */
typedef struct {
    const uint32_t *first;
    const uint8_t *shifts;
    size_t rows;
    unsigned states;
} lo_fold;

/* Prices all `choices` of some generators of order 2, 3 or 5. Row r of the table, rotated by
 * shifts[r], is added to row places[r] of `scratch`, which has one for each column over them. */
typedef struct {
    unsigned radix;
    size_t choices;
    size_t rows;
    const uint8_t *shifts;
    const uint32_t *places;
    lo_lanes *scratch;
} lo_transform;

/* The columns up to a unit, over generators that have so many choices. */
static inline size_t lo_dense_rows(size_t radix, size_t choices) {
    return 1 + (choices - 1) / (radix - 1);
}

typedef struct {
    uint64_t word;
    uint8_t terms[3]; /* ascending */
} lo_word_sum;

typedef struct {
    /* Both write left + right to `sum`, which may be `left`, and return its number of presses. They
     * may stop half way once that passes `limit`. With `flat`, a count above 0 is one press. */
    uint64_t (*add_bits)(uint64_t *sum, const uint64_t *left, const uint64_t *right, size_t words,
                         uint64_t limit);
    uint64_t (*add_bytes)(uint8_t *sum, const uint8_t *left, const uint8_t *right, size_t length,
                          unsigned states, bool flat, uint64_t limit);

    /* The next sum whose word differs from `word` in fewer than `room` bits. It gives NULL at
     * `end`, and at a sum whose first term is below `first`. */
    const lo_word_sum *(*next_near)(const lo_word_sum *sum, const lo_word_sum *end, size_t first,
                                    uint64_t word, uint64_t room);

    void (*fold)(const lo_fold *fold, const lo_lanes *table, lo_lanes *folded);
    /* totals[c], for c below `count`, is the sum of the entries c * steps[r] of the rows r. Returns
     * whether any lane of them is near enough to the ceiling. */
    bool (*total)(const lo_lanes *table, const uint8_t *steps, size_t rows, unsigned states,
                  unsigned count, lo_ceiling ceiling, lo_lanes *totals);
    /* Likewise, for the costs of all the choices. */
    bool (*transform)(const lo_transform *job, const lo_lanes *table, lo_ceiling ceiling);

    /* In these three, a table has an entry for each move of each line, and no sum is negative. */
    void (*add_entries)(int16_t *sum, const int16_t *left, const int16_t *right, size_t count);
    /* For each choice: the sum over the lines of the least base + varying among their moves.
     * `varying` and `sums` come in whole blocks of choices. Returns the least sum. */
    int16_t (*least_lines)(const int16_t *base, const int16_t *varying, size_t lines, size_t moves,
                           size_t choices, int16_t *sums);
    /* The same for the sum of `count` tables, each of which has a block to spare after it. */
    int (*least_sums)(const int16_t *const *tables, size_t count, size_t lines, size_t moves);
} lo_scoring;

extern const lo_scoring lo_scoring_portable;
extern const lo_scoring lo_scoring_avx2;

/* The compiler turns the portable loops into NEON, and the AVX2 ones serve AVX-512 too. */
static inline const lo_scoring *lo_scoring_for(lo_cpu cpu) {
#ifdef __x86_64__
    return cpu == LO_CPU_PORTABLE ? &lo_scoring_portable : &lo_scoring_avx2;
#else
    (void)cpu;
    return &lo_scoring_portable;
#endif
}

#endif
