#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#define MAGNITUDE_16(value) wasm_i16x8_abs((v128_t)(value))
#define ANY_SET(bits) wasm_v128_any_true((v128_t)(bits))
#endif

#define VECTOR_BYTES 16
#define KERNELS lo_walsh_portable
#include "simd/walsh/body.h"
