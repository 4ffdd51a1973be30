#define VECTOR_BYTES 64
#define KERNELS lo_walsh_avx512
#include "simd/walsh/body.h"
