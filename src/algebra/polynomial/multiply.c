/* Karatsuba multiplication: three products of half the size in place of four. */
#include "algebra/polynomial/polynomial.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

typedef struct {
    const uint64_t *words;
    size_t count;
} factor;

static factor part_of(factor whole, size_t first, size_t most) {
    return (factor){whole.words + first, lo_min(whole.count - first, most)};
}

static void add_words(uint64_t *restrict sum, const uint64_t *term, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sum[i] ^= term[i];
    }
}

static factor add_halves(uint64_t *sum, factor whole, size_t half) {
    memcpy(sum, whole.words, half * sizeof *sum);
    add_words(sum, whole.words + half, whole.count - half);
    return (factor){sum, half};
}

static void multiply_add(lo_poly_work *work, uint64_t *sum, factor left, factor right,
                         uint64_t *scratch);

/* Adds left * right twice: at `sum`, and `half` words further on. */
static void add_product_twice(lo_poly_work *work, uint64_t *sum, factor left, factor right,
                              size_t half, uint64_t *scratch) {
    size_t count = left.count + right.count;
    memset(scratch, 0, count * sizeof *scratch);
    multiply_add(work, scratch, left, right, scratch + count);
    add_words(sum, scratch, count);
    add_words(sum + half, scratch, count);
}

/* (a + b X)(c + d X) = ac (1 + X) + bd (X + X^2) + (a + b)(c + d) X */
static void karatsuba(lo_poly_work *work, uint64_t *sum, factor left, factor right, size_t half,
                      uint64_t *scratch) {
    add_product_twice(work, sum, part_of(left, 0, half), part_of(right, 0, half), half, scratch);
    add_product_twice(work, sum + half, part_of(left, half, half), part_of(right, half, half), half,
                      scratch);
    multiply_add(work, sum + half, add_halves(scratch, left, half),
                 add_halves(scratch + half, right, half), scratch + 2 * half);
}

static void multiply_add(lo_poly_work *work, uint64_t *sum, factor left, factor right,
                         uint64_t *scratch) {
    size_t half = (left.count + 1) / 2;
    if (left.count < right.count) {
        multiply_add(work, sum, right, left, scratch);
    } else if (right.count == 1) {
        work->kernels->scale_add(sum, left.words, left.count, right.words[0]);
    } else if (left.count <= LO_CARRYLESS_BLOCK) {
        work->kernels->multiply_add(sum, left.words, left.count, right.words, right.count);
        lo_poly_spend(work, left.count * right.count);
    } else if (right.count <= half) {
        size_t piece = lo_max(right.count, LO_CARRYLESS_BLOCK);
        for (size_t i = 0; i < left.count && lo_poly_ok(work); i += piece) {
            multiply_add(work, sum + i, part_of(left, i, piece), right, scratch);
        }
    } else if (lo_poly_ok(work)) {
        karatsuba(work, sum, left, right, half, scratch);
    }
}

void lo_words_multiply_add(lo_poly_work *work, uint64_t *sum, const uint64_t *left,
                           size_t left_count, const uint64_t *right, size_t right_count) {
    /* Karatsuba starts below twice the shorter factor. A level of n words keeps n + 1 of scratch,
     * and there are fewer than 32 levels. */
    enum { ROUNDING = 128, ON_STACK = 1024 };
    size_t needed = 4 * lo_min(left_count, right_count) + ROUNDING;
    uint64_t local[ON_STACK];
    uint64_t *scratch = needed <= ON_STACK ? local : lo_alloc_aligned(needed, sizeof *scratch);
    if (!scratch) {
        work->status = lo_out_of_memory(work->control->error);
        return;
    }
    multiply_add(work, sum, (factor){left, left_count}, (factor){right, right_count}, scratch);
    if (scratch != local) {
        lo_free(scratch);
    }
}

void lo_poly_multiply_add(lo_poly_work *work, lo_poly *sum, const lo_poly *left,
                          const lo_poly *right) {
    if (left->count > 0 && right->count > 0 && lo_poly_pad(work, sum, left->count + right->count)) {
        lo_words_multiply_add(work, sum->words, left->words, left->count, right->words,
                              right->count);
        lo_poly_trim(sum);
    }
}

void lo_poly_multiply(lo_poly_work *work, lo_poly *product, const lo_poly *left,
                      const lo_poly *right) {
    product->count = 0;
    lo_poly_multiply_add(work, product, left, right);
}
