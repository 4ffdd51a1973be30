#define LO_CARRYLESS_TABLE lo_carryless_neon
#include "simd/carryless/body.h"

/* In assembly, because compilers do not agree on how one function asks for the extension. */
static inline pair product(pair left, pair right) {
    pair result;
    __asm__(".arch_extension aes\n\tpmull %0.1q, %1.1d, %2.1d"
            : "=w"(result)
            : "w"(left), "w"(right));
    return result;
}
