#include "simd/pairs/pairs.h"
#include "simd/pairs/weigh.h"

#include <immintrin.h>
#include <string.h>

/* Two keys' words, in the even and the odd lanes. Loads and blends beat the gather instruction. */
static inline __m256i two_words(const uint32_t *slice, const uint32_t *keys, uint64_t key_twice) {
    uint64_t sums = 0;
    memcpy(&sums, keys, sizeof sums);
    sums ^= key_twice;
    return _mm256_blend_epi32(_mm256_set1_epi32((int)slice[lo_filter_word((uint32_t)sums)]),
                              _mm256_set1_epi32((int)slice[lo_filter_word((uint32_t)(sums >> 32))]),
                              0xAA);
}

static inline __m256i four_words(const uint32_t *slice, const uint32_t *keys, uint64_t key_twice) {
    return _mm256_blend_epi32(two_words(slice, keys, key_twice),
                              two_words(slice, keys + 2, key_twice), 0xCC);
}

/* Moves the bit that five bits of each sum pick to the top of its lane. */
static inline __m256i picked(__m256i found, __m256i sums, int shift) {
    return _mm256_sllv_epi32(found, _mm256_srli_epi32(sums, shift) & _mm256_set1_epi32(31));
}

static size_t probe(const uint32_t *slice, const uint32_t *keys, size_t begin, size_t end,
                    uint32_t key) {
    uint64_t key_twice = (uint64_t)key << 32 | key;
    for (size_t i = begin; i < end; i += LO_PROBE_KEYS) {
        __m256i sums =
            _mm256_loadu_si256((const __m256i *)(keys + i)) ^ _mm256_set1_epi32((int)key);
        __m256i found = _mm256_blend_epi32(four_words(slice, keys + i, key_twice),
                                           four_words(slice, keys + i + 4, key_twice), 0xF0);
        __m256i held = picked(found, sums, 0) & picked(found, sums, 5) & picked(found, sums, 10) &
                       picked(found, sums, 15);
        unsigned lanes = (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(held));
        if (lanes) {
            size_t first = i + (size_t)__builtin_ctz(lanes);
            return first < end ? first : end;
        }
    }
    return end;
}

const lo_pair_kernels lo_pairs_avx2 = {probe, weigh};
