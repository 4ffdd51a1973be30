/* Polynomials over GF(2). The coefficient of x^i is bit i % 64 of word i / 64. */
#ifndef LO_ALGEBRA_POLYNOMIAL_H
#define LO_ALGEBRA_POLYNOMIAL_H

#include "base/control.h"
#include "simd/carryless/carryless.h"

/* A zeroed struct is the polynomial 0. Storage only grows, so reuse costs no allocation. */
typedef struct {
    uint64_t *words;
    size_t count; /* the last word is not 0 */
    size_t capacity;
} lo_poly;

/* The state of one computation. After its first failure, later calls leave polynomials that are
 * safe to use and release but mean nothing, so a formula needs only one check, at its end. */
typedef struct {
    lo_control *control;
    const lo_carryless *kernels;
    lightsout_status status;
    size_t effort;   /* word products since the last poll */
    double fraction; /* for progress reports */
} lo_poly_work;

lo_poly_work lo_poly_begin(lo_control *control);
/* Accounts for about `effort` word products, polls when it is due, and tells whether to go on. */
bool lo_poly_spend(lo_poly_work *work, size_t effort);

static inline bool lo_poly_ok(const lo_poly_work *work) {
    return work->status == LIGHTSOUT_OK;
}

/* The degree plus 1, and 0 for the polynomial 0. */
static inline size_t lo_poly_length(const lo_poly *poly) {
    return poly->count ? poly->count * 64 - (size_t)__builtin_clzll(poly->words[poly->count - 1])
                       : 0;
}

/* The 64 coefficients below x^end. */
static inline uint64_t lo_poly_word_below(const lo_poly *poly, size_t end) {
    size_t index = end / 64;
    size_t bits = end % 64;
    uint64_t high = index < poly->count ? poly->words[index] : 0;
    uint64_t low = index > 0 && index <= poly->count ? poly->words[index - 1] : 0;
    return high << 1 << (63 - bits) | low >> bits;
}

static inline void lo_poly_swap(lo_poly *left, lo_poly *right) {
    lo_poly kept = *left;
    *left = *right;
    *right = kept;
}

void lo_poly_release(lo_poly *poly);
/* For work on the words: pads with 0 to at least `count` of them, until lo_poly_trim. */
bool lo_poly_pad(lo_poly_work *work, lo_poly *poly, size_t count);
void lo_poly_trim(lo_poly *poly);

/* No output below may be the same polynomial as another argument. */
void lo_poly_set_words(lo_poly_work *work, lo_poly *poly, const uint64_t *words, size_t count);
void lo_poly_set_word(lo_poly_work *work, lo_poly *poly, uint64_t word);
void lo_poly_copy(lo_poly_work *work, lo_poly *copy, const lo_poly *source);
/* sum += term * x^shift */
void lo_poly_add(lo_poly_work *work, lo_poly *sum, const lo_poly *term, size_t shift);
/* Leaves the lowest `length` coefficients in `poly`, and moves the others down into `high`. */
void lo_poly_split(lo_poly_work *work, lo_poly *poly, size_t length, lo_poly *high);
void lo_poly_square(lo_poly_work *work, lo_poly *poly);

/* sum += left * right */
void lo_poly_multiply_add(lo_poly_work *work, lo_poly *sum, const lo_poly *left,
                          const lo_poly *right);
void lo_poly_multiply(lo_poly_work *work, lo_poly *product, const lo_poly *left,
                      const lo_poly *right);
/* The same on bare words; `sum` has left_count + right_count of them. */
void lo_words_multiply_add(lo_poly_work *work, uint64_t *sum, const uint64_t *left,
                           size_t left_count, const uint64_t *right, size_t right_count);

/* Leaves the remainder in `poly`. The divisor is not 0, and `quotient` may be NULL. */
void lo_poly_divide(lo_poly_work *work, lo_poly *poly, const lo_poly *divisor, lo_poly *quotient);

/* Leaves the greatest common divisor in `first`, and 0 in `second`. Unless it is NULL, `cofactor`
 * times the old `first` is that divisor, modulo the old `second`. */
void lo_poly_gcd(lo_poly_work *work, lo_poly *first, lo_poly *second, lo_poly *cofactor);

#endif
