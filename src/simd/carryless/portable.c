#define LO_CARRYLESS_TABLE lo_carryless_portable
#include "simd/carryless/body.h"

/* An integer product of words that use every fourth bit. At most 8 ones meet in a place, so the
 * carries die in the three bits between, and the bits in use hold the sums modulo 2. */
static inline uint64_t half_product(uint32_t left, uint32_t right) {
    const uint64_t every_fourth = 0x1111111111111111U;
    uint64_t result = 0;
    for (unsigned place = 0; place < 4; place++) {
        uint64_t sum = 0;
        for (unsigned i = 0; i < 4; i++) {
            sum ^= (left & every_fourth << i) * (right & every_fourth << (place - i) % 4);
        }
        result |= sum & every_fourth << place;
    }
    return result;
}

static inline pair product(pair left, pair right) {
    uint64_t one = left[0];
    uint64_t other = right[0];
    uint64_t low = half_product((uint32_t)one, (uint32_t)other);
    uint64_t high = half_product((uint32_t)(one >> 32), (uint32_t)(other >> 32));
    uint64_t middle =
        half_product((uint32_t)(one ^ one >> 32), (uint32_t)(other ^ other >> 32)) ^ low ^ high;
    return (pair){low ^ middle << 32, high ^ middle >> 32};
}
