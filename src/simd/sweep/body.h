/* The kernels, as loops that the compiler vectorises, for a file that names its LO_SWEEP_TABLE. */
#include "simd/sweep/sweep.h"

#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#endif

static inline uint64_t word_at(const uint8_t *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static void chase(uint64_t *restrict sum, const uint64_t *presses, const void *lights,
                  size_t count) {
    const uint64_t *before = presses - 1;
    for (size_t i = 0; i < count; i++) {
        uint64_t own = presses[i];
        sum[i] ^= word_at((const uint8_t *)lights + 8 * i) ^ own ^ own << 1 ^ own >> 1 ^
                  before[i] >> 63 ^ presses[i + 1] << 63;
    }
}

/* Words that start one byte earlier and one byte later bring the neighbours across byte ends. */
static void chase_pbm(uint64_t *restrict sum, const uint64_t *presses, const void *lights,
                      size_t count) {
    const uint64_t first_cells = 0x8080808080808080U;
    const uint64_t last_cells = 0x0101010101010101U;
    const uint8_t *before = (const uint8_t *)presses - 1;
    for (size_t i = 0; i < count; i++) {
        uint64_t own = presses[i];
        sum[i] ^= word_at((const uint8_t *)lights + 8 * i) ^ own ^ (own & ~first_cells) << 1 ^
                  (own & ~last_cells) >> 1 ^ (word_at(before + 8 * i) & last_cells) << 7 ^
                  (word_at(before + 8 * i + 2) & first_cells) >> 7;
    }
}

static uint64_t count_ones(const uint8_t *bytes, size_t count) {
    uint64_t total = 0;
    size_t i = 0;
#ifdef __AVX2__
    const __m256i nibble = _mm256_set1_epi8(15);
    const __m256i ones_in =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    __m256i totals = {0};
    for (; i + 32 <= count; i += 32) {
        __m256i some = _mm256_loadu_si256((const __m256i *)(bytes + i));
        __m256i ones = _mm256_shuffle_epi8(ones_in, some & nibble) +
                       _mm256_shuffle_epi8(ones_in, _mm256_srli_epi16(some, 4) & nibble);
        totals += _mm256_sad_epu8(ones, _mm256_setzero_si256());
    }
    total = (uint64_t)(totals[0] + totals[1] + totals[2] + totals[3]);
#endif
    for (; i + 8 <= count; i += 8) {
        total += (uint64_t)__builtin_popcountll(word_at(bytes + i));
    }
    for (; i < count; i++) {
        total += (uint64_t)__builtin_popcount(bytes[i]);
    }
    return total;
}

const lo_sweep LO_SWEEP_TABLE = {chase, chase_pbm, count_ones};
