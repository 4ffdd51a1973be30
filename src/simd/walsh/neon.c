#include <arm_neon.h>

#define VECTOR_BYTES 16
#define KERNELS lo_walsh_neon
#define MAGNITUDE_16(value) vabsq_s16((int16x8_t)(value))
#define ANY_SET(bits) (vmaxvq_u32((uint32x4_t)(bits)) != 0)
#include "simd/walsh/body.h"
