#define VECTOR_BYTES 32
#define KERNELS lo_linear_avx2
#include "simd/linear/body.h"
