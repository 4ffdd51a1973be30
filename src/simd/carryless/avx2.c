#define LO_CARRYLESS_TABLE lo_carryless_avx2
#include "simd/carryless/body.h"

#include <immintrin.h>

static inline pair product(pair left, pair right) {
    return (pair)_mm_clmulepi64_si128((__m128i)left, (__m128i)right, 0);
}
