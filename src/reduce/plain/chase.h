/* The light chase on a plain board, one row at a time: press below every light that is still on. */
#ifndef LO_REDUCE_PLAIN_CHASE_H
#define LO_REDUCE_PLAIN_CHASE_H

#include "simd/sweep/sweep.h"

#include <stdbool.h>

/* Each row has `words` words, with a word of 0 on either side. */
typedef struct {
    size_t words;
    uint64_t last_mask; /* the cells of the last word */
    uint64_t *above;    /* the presses of the row before */
    uint64_t *presses;  /* of this row; after the last row, the lights that are left on in it */
    uint64_t *lights;   /* room for a row of lights */
    uint64_t *storage;
} lo_row_chase;

/* False when out of memory. */
bool lo_row_chase_init(lo_row_chase *chase, size_t cols);
void lo_row_chase_release(lo_row_chase *chase);
/* Goes back to the first row, with no lights. The caller sets its presses. */
void lo_row_chase_restart(lo_row_chase *chase);
/* Changes the bit order of the presses and the mask: from a lo_vector's to that of PBM, or back. */
void lo_row_chase_mirror(lo_row_chase *chase);

/* Moves on by one row, whose lights are `lights`. Bits past the last cell are ignored. */
static inline void lo_row_chase_step(lo_row_chase *chase, lo_sweep_fn sweep, const void *lights) {
    uint64_t *below = chase->above;
    sweep(below, chase->presses, lights, chase->words);
    below[chase->words - 1] &= chase->last_mask;
    chase->above = chase->presses;
    chase->presses = below;
}

#endif
