#include <immintrin.h>

#define VECTOR_BYTES 32
#define KERNELS lo_walsh_avx2
#define MAGNITUDE_16(value) _mm256_abs_epi16((__m256i)(value))
#define ANY_SET(bits) (_mm256_movemask_epi8((__m256i)(bits)) != 0)
#include "simd/walsh/body.h"
