#include "simd/carryless/carryless.h"

#include "base/system/system.h"

const lo_carryless *lo_carryless_for(lo_cpu cpu) {
#if defined(__x86_64__)
    if (cpu != LO_CPU_PORTABLE) {
        return &lo_carryless_avx2;
    }
#elif defined(__aarch64__)
    /* PMULL is an optional part of NEON: the Raspberry Pi 4 lacks it. */
    if (cpu == LO_CPU_NEON && lo_os_has_pmull()) {
        return &lo_carryless_neon;
    }
#endif
    (void)cpu;
    return &lo_carryless_portable;
}
