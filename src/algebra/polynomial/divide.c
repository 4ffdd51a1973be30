/* Division with remainder: long division by bits or by words, or divide and conquer on top of
 * multiplication. */
#include "algebra/polynomial/polynomial.h"

enum { SHORT_QUOTIENT_BITS = 8, SCHOOLBOOK_WORDS = 8 };

/* A divisor shifted to x^(64 count) + words. */
typedef struct {
    const uint64_t *words;
    size_t count;
    uint64_t reciprocal; /* x^128 / (x^64 + the top word), without its x^64 */
} monic;

static uint64_t reciprocal_of(uint64_t top) {
    uint64_t rest = top;
    uint64_t quotient = 0;
    for (unsigned i = 0; i < 64; i++) {
        uint64_t bit = rest >> 63;
        quotient = quotient << 1 | bit;
        rest = rest << 1 ^ (top & -bit);
    }
    return quotient;
}

/* Barrett reduction. With no carries, the top word and the reciprocal give a word of the quotient
 * exactly. */
static void divide_by_words(lo_poly_work *work, uint64_t *words, size_t quotient_count,
                            monic divisor) {
    for (size_t i = quotient_count; i-- > 0 && lo_poly_spend(work, divisor.count);) {
        uint64_t *top = words + i + divisor.count;
        uint64_t digit[2] = {0, *top};
        work->kernels->scale_add(digit, top, 1, divisor.reciprocal);
        work->kernels->scale_add(words + i, divisor.words, divisor.count, digit[1]);
        *top = digit[1];
    }
}

/* In place: the low divisor.count words become the remainder, and those above the quotient. */
static void divide_in_place(lo_poly_work *work, uint64_t *words, size_t quotient_count,
                            monic divisor) {
    if (!lo_poly_ok(work)) {
        return;
    }
    if (quotient_count <= SCHOOLBOOK_WORDS || divisor.count <= SCHOOLBOOK_WORDS) {
        divide_by_words(work, words, quotient_count, divisor);
    } else if (divisor.count > quotient_count) {
        /* A quotient depends only on as many top words of the divisor as it has itself. */
        size_t low = divisor.count - quotient_count;
        monic top = {divisor.words + low, quotient_count, divisor.reciprocal};
        divide_in_place(work, words + low, quotient_count, top);
        lo_words_multiply_add(work, words, words + divisor.count, quotient_count, divisor.words,
                              low);
    } else {
        size_t half = quotient_count / 2;
        divide_in_place(work, words + half, quotient_count - half, divisor);
        divide_in_place(work, words, half, divisor);
    }
}

static void divide_long(lo_poly_work *work, lo_poly *poly, const lo_poly *divisor,
                        lo_poly *quotient) {
    size_t shift = 64 * divisor->count + 1 - lo_poly_length(divisor);
    lo_poly shifted = {0};
    lo_poly dividend = {0};
    lo_poly_add(work, &shifted, divisor, shift);
    lo_poly_add(work, &dividend, poly, shift);
    if (lo_poly_ok(work)) {
        size_t count = divisor->count;
        monic normal = {shifted.words, count, reciprocal_of(shifted.words[count - 1])};
        divide_in_place(work, dividend.words, dividend.count - count, normal);
        if (quotient) {
            lo_poly_set_words(work, quotient, dividend.words + count, dividend.count - count);
        }
        dividend.count = count;
        lo_poly_split(work, &dividend, shift, poly);
    }
    lo_poly_release(&shifted);
    lo_poly_release(&dividend);
}

/* Both return the quotient. */
static uint64_t divide_word(lo_poly *poly, uint64_t divisor, size_t quotient_length) {
    size_t degree = (size_t)(63 - __builtin_clzll(divisor));
    uint64_t rest = poly->words[0];
    uint64_t quotient = 0;
    for (size_t i = quotient_length; i-- > 0;) {
        uint64_t bit = rest >> (degree + i);
        quotient |= bit << i;
        rest ^= divisor << i & -bit;
    }
    poly->words[0] = rest;
    lo_poly_trim(poly);
    return quotient;
}

static uint64_t divide_by_bits(lo_poly_work *work, lo_poly *poly, const lo_poly *divisor) {
    uint64_t quotient = 0;
    while (lo_poly_ok(work) && lo_poly_length(poly) >= lo_poly_length(divisor)) {
        size_t shift = lo_poly_length(poly) - lo_poly_length(divisor);
        quotient |= (uint64_t)1 << shift;
        lo_poly_add(work, poly, divisor, shift);
    }
    return quotient;
}

void lo_poly_divide(lo_poly_work *work, lo_poly *poly, const lo_poly *divisor, lo_poly *quotient) {
    uint64_t short_quotient = 0;
    if (lo_poly_ok(work) && lo_poly_length(poly) >= lo_poly_length(divisor)) {
        size_t quotient_length = lo_poly_length(poly) - lo_poly_length(divisor) + 1;
        if (poly->count == 1) {
            short_quotient = divide_word(poly, divisor->words[0], quotient_length);
        } else if (quotient_length <= SHORT_QUOTIENT_BITS) {
            short_quotient = divide_by_bits(work, poly, divisor);
        } else {
            divide_long(work, poly, divisor, quotient);
            return;
        }
    }
    if (quotient) {
        lo_poly_set_word(work, quotient, short_quotient);
    }
}
