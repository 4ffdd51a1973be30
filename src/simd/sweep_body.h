/* The kernels, as loops that the compiler vectorises, for a file that names its LO_SWEEP_TABLE. */
#include "simd/sweep.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

static void chase(uint64_t *restrict sum, const uint64_t *presses, const uint64_t *lights,
                  size_t count) {
    const uint64_t *before = presses - 1;
    for (size_t i = 0; i < count; i++) {
        uint64_t own = presses[i];
        sum[i] ^= lights[i] ^ own ^ own << 1 ^ own >> 1 ^ before[i] >> 63 ^ presses[i + 1] << 63;
    }
}

static void mirror_bytes(uint8_t *restrict to, const uint8_t *from, size_t count) {
    size_t i = 0;
#ifdef __AVX2__
    const __m256i nibble = _mm256_set1_epi8(15);
    const __m256i to_low = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15));
    const __m256i to_high = _mm256_slli_epi16(to_low, 4);
    for (; i + 32 <= count; i += 32) {
        __m256i bytes = _mm256_loadu_si256((const __m256i *)(from + i));
        _mm256_storeu_si256((__m256i *)(to + i),
                            _mm256_shuffle_epi8(to_high, bytes & nibble) |
                                _mm256_shuffle_epi8(to_low, _mm256_srli_epi16(bytes, 4) & nibble));
    }
#endif
    for (; i < count; i++) {
        uint8_t byte = (uint8_t)(from[i] << 4 | from[i] >> 4);
        byte = (uint8_t)((byte & 0x33) << 2 | (byte >> 2 & 0x33));
        to[i] = (uint8_t)((byte & 0x55) << 1 | (byte >> 1 & 0x55));
    }
}

static uint64_t count_ones(const uint64_t *words, size_t count) {
    uint64_t total = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        total += (uint64_t)__builtin_popcountll(words[i]);
    }
    return total;
}

const lo_sweep LO_SWEEP_TABLE = {chase, mirror_bytes, count_ones};
