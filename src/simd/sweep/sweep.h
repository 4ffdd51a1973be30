/* Sweeps along one long row of a two-state board. */
#ifndef LO_SIMD_SWEEP_H
#define LO_SIMD_SWEEP_H

#include "base/cpu.h"

#include <stddef.h>
#include <stdint.h>

/* Adds `lights` to `sum`, with what `presses` do to their own row. Each has `count` words. It also
 * reads the word before `presses` and the word after them. `lights` need not be aligned. */
typedef void (*lo_sweep_fn)(uint64_t *restrict sum, const uint64_t *presses, const void *lights,
                            size_t count);

typedef struct {
    lo_sweep_fn chase;     /* cell i is bit i % 8 of byte i / 8, as in a lo_vector */
    lo_sweep_fn chase_pbm; /* cell i is bit 7 - i % 8: streamed rows are never converted */
    uint64_t (*count_ones)(const uint8_t *bytes, size_t count);
} lo_sweep;

extern const lo_sweep lo_sweep_portable;
extern const lo_sweep lo_sweep_avx2;

/* The compiler turns the portable loops into NEON, which every aarch64 processor has. */
static inline const lo_sweep *lo_sweep_for(lo_cpu cpu) {
#if defined(__x86_64__)
    if (cpu != LO_CPU_PORTABLE) {
        return &lo_sweep_avx2;
    }
#endif
    (void)cpu;
    return &lo_sweep_portable;
}

#endif
