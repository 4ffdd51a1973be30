#include "base/cpu.h"

#if defined(__x86_64__)
static bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt") &&
           __builtin_cpu_supports("pclmul");
}

static bool has_avx512(void) {
#ifdef LO_EMULATE_AVX512
    return has_avx2();
#else
    return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
#endif
}
#endif

bool lo_cpu_supported(lo_cpu cpu) {
#if defined(__x86_64__)
    return cpu == LO_CPU_PORTABLE || (cpu == LO_CPU_AVX2 && has_avx2()) ||
           (cpu == LO_CPU_AVX512 && has_avx512());
#elif defined(__aarch64__)
    return cpu == LO_CPU_PORTABLE || cpu == LO_CPU_NEON;
#else
    return cpu == LO_CPU_PORTABLE;
#endif
}

lo_cpu lo_cpu_best(void) {
    unsigned cpu = LO_CPU_COUNT - 1;
    while (!lo_cpu_supported((lo_cpu)cpu)) {
        cpu--;
    }
    return (lo_cpu)cpu;
}

const char *lo_cpu_name(lo_cpu cpu) {
    static const char names[LO_CPU_COUNT][9] = {"portable", "avx2", "avx512", "neon"};
    return names[cpu];
}
