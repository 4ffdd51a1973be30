/* Finds a part's dense matrix by running the program with one symbol in each lane. */
#ifndef LO_REDUCE_SWEEP_H
#define LO_REDUCE_SWEEP_H

#include "reduce/program.h"

enum { LO_MAX_SWEEPERS = 16 };

/* Each worker's registers, which the parts of one program share. */
typedef struct {
    size_t width;
    lo_registers registers[LO_MAX_SWEEPERS]; /* made on first use */
} lo_sweep_memory;

/* Fills the zero rows of `matrix`: what each symbol adds to each check. */
lightsout_status lo_sweep(const lo_program *program, lo_part part, lo_sweep_memory *memory,
                          lo_control *control, lo_span *matrix);
void lo_sweep_memory_release(lo_sweep_memory *memory);

#endif
