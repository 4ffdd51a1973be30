/* The scoring kernels, for the vector width of whichever file includes them. That file defines
 * SCORING_TABLE and SCORING_BYTES. */
#include "simd/scoring/scoring.h"

#include "base/memory.h"

#include <string.h>

typedef uint64_t words_vector __attribute__((vector_size(SCORING_BYTES), aligned(8), may_alias));

enum {
    VECTORS = sizeof(lo_lanes) / SCORING_BYTES,
    WORDS_PER_CHECK = 16,
    BYTES_PER_CHECK = 256 /* their sum fits 16 bits */
};

static uint64_t add_bits(uint64_t *sum, const uint64_t *left, const uint64_t *right, size_t words,
                         uint64_t limit) {
    uint64_t presses = 0;
    for (size_t i = 0; i < words && presses <= limit;) {
        for (size_t end = lo_min(i + WORDS_PER_CHECK, words); i < end; i++) {
            sum[i] = left[i] ^ right[i];
            presses += (uint64_t)__builtin_popcountll(sum[i]);
        }
    }
    return presses;
}

static uint64_t add_bytes(uint8_t *sum, const uint8_t *left, const uint8_t *right, size_t length,
                          unsigned states, bool flat, uint64_t limit) {
    uint8_t top = (uint8_t)(states - 1);
    uint8_t most = flat ? 1 : top;
    uint64_t presses = 0;
    for (size_t i = 0; i < length && presses <= limit;) {
        uint16_t some = 0;
        for (size_t end = lo_min(i + BYTES_PER_CHECK, length); i < end; i++) {
            uint8_t wrap = left[i] > (uint8_t)(top - right[i]) ? (uint8_t)states : 0;
            uint8_t value = (uint8_t)(left[i] + right[i] - wrap);
            sum[i] = value;
            some = (uint16_t)(some + (value < most ? value : most));
        }
        presses += some;
    }
    return presses;
}

static const lo_word_sum *next_near(const lo_word_sum *sum, const lo_word_sum *end, size_t first,
                                    uint64_t word, uint64_t room) {
    for (; sum < end && sum->terms[0] >= first; sum++) {
        if (__builtin_expect((uint64_t)__builtin_popcountll(sum->word ^ word) < room, false)) {
            return sum;
        }
    }
    return NULL;
}

static inline void add_lanes(words_vector *sum, const lo_lanes *added) {
    for (size_t i = 0; i < VECTORS; i++) {
        sum[i] += ((const words_vector *)added->words)[i];
    }
}

static inline void store_lanes(lo_lanes *lanes, const words_vector *sum) {
    for (size_t i = 0; i < VECTORS; i++) {
        ((words_vector *)lanes->words)[i] = sum[i];
    }
}

static void fold_rows(const lo_fold *fold, const lo_lanes *table, lo_lanes *folded) {
    const uint8_t *shifts = fold->shifts;
    size_t states = fold->states;
    for (size_t p = 0, rows = fold->rows; p < rows; p++) {
        size_t first = fold->first[p];
        size_t end = fold->first[p + 1];
        for (size_t value = 0; value < states; value++) {
            words_vector sum[VECTORS] = {{0}};
            for (size_t row = first; row < end; row++) {
                size_t turned = value + shifts[row];
                add_lanes(sum, &table[row * states + (turned < states ? turned : turned - states)]);
            }
            store_lanes(folded++, sum);
        }
    }
}

static inline words_vector room_under(lo_ceiling ceiling, words_vector costs) {
    return ceiling.halves - (costs >> 1 & ~ceiling.top_bits);
}

static inline bool any_room(lo_ceiling ceiling, words_vector bits) {
    uint64_t any = 0;
    for (size_t i = 0; i < SCORING_BYTES / sizeof any; i++) {
        any |= bits[i];
    }
    return any & ceiling.top_bits;
}

static bool total_rows(const lo_lanes *table, const uint8_t *steps, size_t rows, unsigned states,
                       unsigned count, lo_ceiling ceiling, lo_lanes *totals) {
    /* Products stay below 2^16, where this reciprocal divides exactly. */
    uint64_t reciprocal = UINT32_MAX / states + 1;
    words_vector below = {0};
    for (uint64_t c = 0; c < count; c++) {
        words_vector sum[VECTORS] = {{0}};
        for (size_t row = 0; row < rows; row++) {
            uint64_t product = c * steps[row];
            add_lanes(sum, &table[(row - (product * reciprocal >> 32)) * states + product]);
        }
        store_lanes(&totals[c], sum);
        for (size_t i = 0; i < VECTORS; i++) {
            below |= room_under(ceiling, sum[i]);
        }
    }
    return any_room(ceiling, below);
}

#include "simd/scoring/lines.h"
#include "simd/scoring/transform.h"

const lo_scoring SCORING_TABLE = {add_bits,  add_bytes,   next_near,   fold_rows, total_rows,
                                  transform, add_entries, least_lines, least_sums};
