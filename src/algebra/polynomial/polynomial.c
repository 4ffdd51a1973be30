/* Storage, and the operations that take linear time. */
#include "algebra/polynomial/polynomial.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

/* About 3 ms with the portable kernels. */
enum { EFFORT_BETWEEN_POLLS = 1 << 17 };

lo_poly_work lo_poly_begin(lo_control *control) {
    return (lo_poly_work){.control = control, .kernels = lo_carryless_for(control->settings->cpu)};
}

bool lo_poly_spend(lo_poly_work *work, size_t effort) {
    work->effort += effort;
    if (work->effort >= EFFORT_BETWEEN_POLLS && lo_poly_ok(work)) {
        work->effort = 0;
        lo_report(work->control, work->fraction);
        if (lo_interrupted(work->control)) {
            work->status = LIGHTSOUT_STOPPED;
        }
    }
    return lo_poly_ok(work);
}

void lo_poly_release(lo_poly *poly) {
    lo_free(poly->words);
    *poly = (lo_poly){0};
}

bool lo_poly_pad(lo_poly_work *work, lo_poly *poly, size_t count) {
    if (!lo_poly_ok(work)) {
        return false;
    }
    if (!poly->words || count > poly->capacity) {
        /* Lengths in bits must fit a size_t. */
        uint64_t *grown = count < SIZE_MAX / 64
                              ? lo_grow(poly->words, &poly->capacity, count, sizeof *grown)
                              : NULL;
        if (!grown) {
            work->status = lo_out_of_memory(work->control->error);
            return false;
        }
        poly->words = grown;
    }
    if (count > poly->count) {
        memset(poly->words + poly->count, 0, (count - poly->count) * sizeof *poly->words);
        poly->count = count;
    }
    return true;
}

void lo_poly_trim(lo_poly *poly) {
    while (poly->count > 0 && poly->words[poly->count - 1] == 0) {
        poly->count--;
    }
}

void lo_poly_set_words(lo_poly_work *work, lo_poly *poly, const uint64_t *words, size_t count) {
    poly->count = 0;
    if (count > 0 && lo_poly_pad(work, poly, count)) {
        memcpy(poly->words, words, count * sizeof *words);
        lo_poly_trim(poly);
    }
}

void lo_poly_set_word(lo_poly_work *work, lo_poly *poly, uint64_t word) {
    lo_poly_set_words(work, poly, &word, word != 0);
}

void lo_poly_copy(lo_poly_work *work, lo_poly *copy, const lo_poly *source) {
    lo_poly_set_words(work, copy, source->words, source->count);
}

void lo_poly_add(lo_poly_work *work, lo_poly *sum, const lo_poly *term, size_t shift) {
    size_t count = term->count;
    if (count == 0 || !lo_poly_spend(work, count) ||
        !lo_poly_pad(work, sum, shift / 64 + count + 1)) {
        return;
    }
    uint64_t *restrict to = sum->words + shift / 64;
    const uint64_t *from = term->words;
    size_t bits = shift % 64;
    to[0] ^= from[0] << bits;
    for (size_t i = 1; i < count; i++) {
        to[i] ^= from[i] << bits | from[i - 1] >> 1 >> (63 - bits);
    }
    to[count] ^= from[count - 1] >> 1 >> (63 - bits);
    lo_poly_trim(sum);
}

void lo_poly_split(lo_poly_work *work, lo_poly *poly, size_t length, lo_poly *high) {
    size_t whole = length / 64;
    size_t bits = length % 64;
    high->count = 0;
    if (whole >= poly->count || !lo_poly_pad(work, high, poly->count - whole)) {
        return;
    }
    uint64_t *from = poly->words + whole;
    size_t last = high->count - 1;
    for (size_t i = 0; i < last; i++) {
        high->words[i] = from[i] >> bits | from[i + 1] << 1 << (63 - bits);
    }
    high->words[last] = from[last] >> bits;
    from[0] &= ((uint64_t)1 << bits) - 1;
    poly->count = whole + 1;
    lo_poly_trim(poly);
    lo_poly_trim(high);
}

static uint64_t spread_bits(uint32_t half) {
    uint64_t word = half;
    word = (word | word << 16) & 0x0000FFFF0000FFFFU;
    word = (word | word << 8) & 0x00FF00FF00FF00FFU;
    word = (word | word << 4) & 0x0F0F0F0F0F0F0F0FU;
    word = (word | word << 2) & 0x3333333333333333U;
    return (word | word << 1) & 0x5555555555555555U;
}

/* Modulo 2 the cross terms cancel, so p(x)^2 = p(x^2). */
void lo_poly_square(lo_poly_work *work, lo_poly *poly) {
    size_t count = poly->count;
    if (count == 0 || !lo_poly_spend(work, count) || !lo_poly_pad(work, poly, 2 * count)) {
        return;
    }
    for (size_t i = count; i-- > 0;) {
        uint64_t word = poly->words[i];
        poly->words[2 * i] = spread_bits((uint32_t)word);
        poly->words[2 * i + 1] = spread_bits((uint32_t)(word >> 32));
    }
    lo_poly_trim(poly);
}
