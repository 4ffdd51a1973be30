/* The kernels of pairs.h. The including file defines KERNELS. */
#include "simd/pairs.h"

#include <string.h>

typedef uint64_t words __attribute__((vector_size(LO_WEIGH_WORDS * sizeof(uint64_t)), aligned(8)));

static size_t probe(const uint32_t *slice, const uint32_t *keys, size_t begin, size_t end,
                    uint32_t key) {
#pragma GCC unroll 4
    for (size_t i = begin; i < end; i++) {
        uint32_t sum = keys[i] ^ key;
        uint32_t word = slice[lo_filter_word(sum)];
        /* Two of the four bits turn nearly every key away, so this branch predicts well. */
        if (__builtin_expect(word >> sum % 32 & word >> (sum >> 5) % 32 & 1, 0) &&
            (lo_filter_bits(sum) & ~word) == 0) {
            return i;
        }
    }
    return end;
}

static uint64_t weigh(const lo_affine *map, uint64_t choice, const uint64_t *planes,
                      unsigned plane_count) {
    const uint64_t *rows[64 / LO_DIGIT_BITS];
    for (size_t digit = 0; digit < map->digits; digit++, choice /= LO_DIGIT_VALUES) {
        rows[digit] = map->rows + (digit * LO_DIGIT_VALUES + choice % LO_DIGIT_VALUES) * map->width;
    }
    uint64_t cost = 0;
    for (size_t at = 0; at < map->width; at += LO_WEIGH_WORDS) {
        words sum = {0};
        for (size_t digit = 0; digit < map->digits; digit++) {
            sum ^= *(const words *)(rows[digit] + at);
        }
        for (size_t i = 0; plane_count == 0 && i < LO_WEIGH_WORDS; i++) {
            cost += (uint64_t)__builtin_popcountll(sum[i]);
        }
        for (unsigned plane = 0; plane < plane_count; plane++) {
            words held = sum & *(const words *)(planes + plane * map->width + at);
            for (size_t i = 0; i < LO_WEIGH_WORDS; i++) {
                cost += (uint64_t)__builtin_popcountll(held[i]) << plane;
            }
        }
    }
    return cost;
}

const lo_pair_kernels KERNELS = {probe, weigh};
