#include "algebra/polynomial/fibonacci.h"

#include "base/memory.h"

/* Doubling rests on f_(2k-1) = x f_(k-1)^2, f_(2k) = f_k^2 + f_(k-1)^2 and f_(2k+1) = x f_k^2.
 * So after both are squared, their sum is the middle one, and one of them times x is the other. */

static size_t top_bit(size_t index) {
    return index ? (size_t)1 << (63 - __builtin_clzll(index)) : 0;
}

void lo_fibonacci(lo_poly_work *work, size_t index, lo_fibonacci_point point,
                  const lo_poly *modulus, lo_poly *current, lo_poly *previous) {
    lo_poly odd = {0};
    lo_poly_set_word(work, current, 1);
    previous->count = 0;
    for (size_t bit = top_bit(index); bit > 0; bit /= 2) {
        lo_poly_square(work, current);
        lo_poly_square(work, previous);
        lo_poly *scaled = index & bit ? current : previous;
        odd.count = 0;
        lo_poly_add(work, &odd, scaled, 1);
        if (point == LO_AT_X_PLUS_1) {
            lo_poly_add(work, &odd, scaled, 0);
        }
        lo_poly_add(work, index & bit ? previous : current, scaled, 0);
        lo_poly_swap(scaled, &odd);
        if (modulus) {
            lo_poly_divide(work, current, modulus, NULL);
            lo_poly_divide(work, previous, modulus, NULL);
        }
    }
    lo_poly_release(&odd);
}

/* plain(y) + x with_x(y) */
typedef struct {
    lo_poly plain;
    lo_poly with_x;
} in_y;

/* (a + x b)^2 = (a^2 + y b^2) + x b^2, since x^2 = y + x. */
static void square_in_y(lo_poly_work *work, in_y *value) {
    lo_poly_square(work, &value->plain);
    lo_poly_square(work, &value->with_x);
    lo_poly_add(work, &value->plain, &value->with_x, 1);
}

static void add_in_y(lo_poly_work *work, in_y *sum, const in_y *term) {
    lo_poly_add(work, &sum->plain, &term->plain, 0);
    lo_poly_add(work, &sum->with_x, &term->with_x, 0);
}

/* x (a + x b) = y b + x (a + b) */
static void times_x_in_y(lo_poly_work *work, in_y *value) {
    lo_poly_swap(&value->plain, &value->with_x);
    lo_poly_add(work, &value->with_x, &value->plain, 0);
    if (lo_poly_pad(work, &value->plain, value->plain.count + 1)) {
        uint64_t *words = value->plain.words;
        for (size_t i = value->plain.count - 1; i > 0; i--) {
            words[i] = words[i] << 1 | words[i - 1] >> 63;
        }
        words[0] <<= 1;
        lo_poly_trim(&value->plain);
    }
}

void lo_fibonacci_sum_in_y(lo_poly_work *work, size_t index, lo_poly *plain, lo_poly *with_x) {
    in_y current = {0};
    in_y previous = {0};
    lo_poly_set_word(work, &current.plain, 1);
    for (size_t bit = top_bit(index); bit > 0; bit /= 2) {
        square_in_y(work, &current);
        square_in_y(work, &previous);
        in_y *scaled = index & bit ? &current : &previous;
        add_in_y(work, index & bit ? &previous : &current, scaled);
        times_x_in_y(work, scaled);
    }
    add_in_y(work, &current, &previous);
    lo_poly_swap(plain, &current.plain);
    lo_poly_swap(with_x, &current.with_x);
    lo_poly_release(&current.plain);
    lo_poly_release(&current.with_x);
    lo_poly_release(&previous.plain);
    lo_poly_release(&previous.with_x);
}

/* The low half of each block of 2^(level + 1) bits. */
static const uint64_t LOW_HALVES[] = {0x5555555555555555U, 0x3333333333333333U,
                                      0x0F0F0F0F0F0F0F0FU, 0x00FF00FF00FF00FFU,
                                      0x0000FFFF0000FFFFU, 0x00000000FFFFFFFFU};
enum { WORD_LEVELS = 6 };

/* Reverses each block of 2^levels bits. */
static inline uint64_t reverse_blocks(uint64_t word, unsigned levels) {
    for (unsigned level = 0; level < levels; level++) {
        unsigned half = 1U << level;
        word = (word & LOW_HALVES[level]) << half | (word >> half & LOW_HALVES[level]);
    }
    return word;
}

/* For m a power of 2 and j < m, f_(m+j) = x^m f_j + f_(m-2-j), with f_(-1) = 0. So one level of
 * the change of basis adds the high half of each block of 2m bits, reversed and moved down by one,
 * to its low half. That step is its own inverse. */
static void fold(lo_poly_work *work, lo_poly *poly, unsigned level) {
    uint64_t *words = poly->words;
    size_t count = lo_poly_spend(work, poly->count) ? poly->count : 0;
    if (level < WORD_LEVELS) {
        uint64_t low = LOW_HALVES[level];
        for (size_t i = 0; i < count; i++) {
            words[i] ^= (reverse_blocks(words[i], level + 1) & low) >> 1 & low;
        }
        return;
    }
    size_t half = (size_t)1 << (level - WORD_LEVELS);
    for (size_t middle = half; middle < count; middle += 2 * half) {
        uint64_t carry = 0;
        size_t high_count = lo_min(half, count - middle);
        for (size_t i = 0; i < high_count; i++) {
            uint64_t reversed = reverse_blocks(words[middle + i], WORD_LEVELS);
            words[middle - 1 - i] ^= reversed >> 1 | carry;
            carry = reversed << 63;
        }
        if (high_count < half) {
            words[middle - 1 - high_count] ^= carry;
        }
    }
}

/* The levels that have a high half. Level 0 changes nothing. */
static unsigned level_count(const lo_poly *poly) {
    size_t length = lo_poly_length(poly);
    return length > 1 ? (unsigned)(64 - __builtin_clzll(length - 1)) : 0;
}

void lo_fibonacci_to_powers(lo_poly_work *work, lo_poly *poly) {
    for (unsigned level = level_count(poly); level-- > 1;) {
        fold(work, poly, level);
    }
}

void lo_fibonacci_from_powers(lo_poly_work *work, lo_poly *poly) {
    for (unsigned level = 1, levels = level_count(poly); level < levels; level++) {
        fold(work, poly, level);
    }
}

void lo_poly_reverse(const lo_poly *poly, size_t length, uint64_t *words) {
    for (size_t i = 0; 64 * i < length; i++) {
        words[i] = reverse_blocks(lo_poly_word_below(poly, length - 64 * i), WORD_LEVELS);
    }
}
