#include "simd/pairs/pairs.h"
#include "simd/pairs/weigh.h"

static size_t probe(const uint32_t *slice, const uint32_t *keys, size_t begin, size_t end,
                    uint32_t key) {
    for (size_t i = begin; i < end; i++) {
        uint32_t sum = keys[i] ^ key;
        uint32_t word = slice[lo_filter_word(sum)];
        /* Two of the four bits reject nearly every key, so this branch predicts well. */
        if ((word << sum % 32 & word << (sum >> 5) % 32) >> 31 &&
            (lo_filter_bits(sum) & ~word) == 0) {
            return i;
        }
    }
    return end;
}

const lo_pair_kernels lo_pairs_portable = {probe, weigh};
