#define VECTOR_BYTES 16
#define KERNELS lo_linear_portable
#include "simd/linear/body.h"
