#define KERNELS lo_pairs_portable
#include "simd/pairs_body.h"
