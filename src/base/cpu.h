/* Which instruction sets this processor has. A kernel family keeps one file for each, named
 * avx2.c, avx512.c or neon.c; the build gives those their flags, on their architecture only.
 */
#ifndef LO_BASE_CPU_H
#define LO_BASE_CPU_H

#include <stdbool.h>

typedef enum {
    LO_CPU_PORTABLE,
    LO_CPU_AVX2,   /* with BMI1, BMI2, POPCNT and PCLMUL */
    LO_CPU_AVX512, /* F, BW, DQ and VL, with all of the above */
    LO_CPU_NEON,
    LO_CPU_COUNT
} lo_cpu;

bool lo_cpu_supported(lo_cpu cpu);
lo_cpu lo_cpu_best(void);
const char *lo_cpu_name(lo_cpu cpu);

#endif
