#define VECTOR_BYTES 64
#define KERNELS lo_linear_avx512
#include "simd/linear/body.h"
