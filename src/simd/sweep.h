/* Sweeps along one long row of a two-state board. Cell i is bit i % 64 of word i / 64. */
#ifndef LO_SIMD_SWEEP_H
#define LO_SIMD_SWEEP_H

#include "base/cpu.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    /* Adds `lights` to `sum`, with what `presses` do to their own row. It reads the word before
     * `presses` and the word after them. */
    void (*chase)(uint64_t *restrict sum, const uint64_t *presses, const uint64_t *lights,
                  size_t count);
    /* Copies bytes with their bits in reverse order: from the order of PBM to ours, or back. */
    void (*mirror_bytes)(uint8_t *restrict to, const uint8_t *from, size_t count);
    uint64_t (*count_ones)(const uint64_t *words, size_t count);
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
