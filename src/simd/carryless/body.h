/* The kernels, for a file that names its table LO_CARRYLESS_TABLE and then defines `product`. */
#include "simd/carryless/carryless.h"

typedef uint64_t pair __attribute__((vector_size(16)));

/* The 128-bit product of the low words. */
static inline pair product(pair left, pair right);

static inline pair low_word(uint64_t word) {
    return (pair){word, 0};
}

/* Two words, with each of the three factors that a Karatsuba step needs in a low word. */
typedef struct {
    pair low;
    pair high;
    pair both;
} digit;

static inline size_t split_into_digits(digit *digits, const uint64_t *words, size_t count) {
    size_t made = 0;
    for (size_t i = 0; i < count; i += 2) {
        pair low = low_word(words[i]);
        pair high = low_word(i + 1 < count ? words[i + 1] : 0);
        digits[made++] = (digit){low, high, low ^ high};
    }
    return made;
}

/* Column by column, so that the sums stay in registers and are put together once a column. */
static void multiply_add(uint64_t *sum, const uint64_t *left, size_t left_count,
                         const uint64_t *right, size_t right_count) {
    digit lefts[LO_CARRYLESS_BLOCK / 2];
    digit rights[LO_CARRYLESS_BLOCK / 2];
    size_t left_digits = split_into_digits(lefts, left, left_count);
    size_t right_digits = split_into_digits(rights, right, right_count);
    size_t total = left_count + right_count;
    pair carry = {0};
    for (size_t column = 0; 2 * column < total; column++) {
        digit part = {0};
        size_t first = column < right_digits ? 0 : column - right_digits + 1;
        for (size_t i = first; i < left_digits && i <= column; i++) {
            part.low ^= product(lefts[i].low, rights[column - i].low);
            part.high ^= product(lefts[i].high, rights[column - i].high);
            part.both ^= product(lefts[i].both, rights[column - i].both);
        }
        pair middle = part.both ^ part.low ^ part.high;
        pair done = carry ^ part.low ^ (pair) { 0, middle[0] };
        carry = part.high ^ low_word(middle[1]);
        sum[2 * column] ^= done[0];
        if (2 * column + 1 < total) {
            sum[2 * column + 1] ^= done[1];
        }
    }
}

static void scale_add(uint64_t *sum, const uint64_t *words, size_t count, uint64_t factor) {
    uint64_t carry = 0;
    for (size_t i = 0; i < count; i++) {
        pair part = product(low_word(factor), low_word(words[i]));
        sum[i] ^= part[0] ^ carry;
        carry = part[1];
    }
    sum[count] ^= carry;
}

static void transform(uint64_t *first, uint64_t *second, size_t count, const uint64_t *matrix) {
    const pair factors[] = {low_word(matrix[0]), low_word(matrix[1]), low_word(matrix[2]),
                            low_word(matrix[3])};
    pair upper = {0};
    pair lower = {0};
    for (size_t i = 0; i < count; i++) {
        pair one = low_word(first[i]);
        pair other = low_word(second[i]);
        upper = low_word(upper[1]) ^ product(factors[0], one) ^ product(factors[1], other);
        lower = low_word(lower[1]) ^ product(factors[2], one) ^ product(factors[3], other);
        first[i] = upper[0];
        second[i] = lower[0];
    }
}

const lo_carryless LO_CARRYLESS_TABLE = {multiply_add, scale_add, transform};
