#define KERNELS lo_pairs_avx2
#include "simd/pairs_body.h"
