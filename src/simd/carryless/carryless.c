#include "simd/carryless/carryless.h"

#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

const lo_carryless *lo_carryless_for(lo_cpu cpu) {
#if defined(__x86_64__)
    if (cpu != LO_CPU_PORTABLE) {
        return &lo_carryless_avx2;
    }
#elif defined(__aarch64__) && defined(__linux__)
    /* PMULL is an optional part of NEON: the Raspberry Pi 4 lacks it. */
    if (cpu == LO_CPU_NEON && (getauxval(AT_HWCAP) & HWCAP_PMULL)) {
        return &lo_carryless_neon;
    }
#endif
    (void)cpu;
    return &lo_carryless_portable;
}
