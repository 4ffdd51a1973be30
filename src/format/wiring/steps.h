/* What one press does: a signed step for each light that it moves. */
#ifndef LO_FORMAT_WIRING_STEPS_H
#define LO_FORMAT_WIRING_STEPS_H

#include "base/error.h"
#include "model/puzzle.h"

/* It starts zeroed, and serves for one button after another. */
typedef struct {
    size_t *lights;
    int32_t *steps;
    size_t count;
    size_t light_capacity;
    size_t step_capacity;
} lo_steps;

lightsout_status lo_add_step(lo_steps *steps, size_t light, int32_t step, lightsout_error *error);
/* Gives the puzzle these steps as its next button, and empties the list. */
lightsout_status lo_make_button(lo_steps *steps, lightsout_puzzle *puzzle, lightsout_error *error);
/* Lists a button's steps in the order of the lights, each by the shorter way round. */
lightsout_status lo_list_steps(const lightsout_puzzle *puzzle, size_t button, lo_steps *steps,
                               lightsout_error *error);
void lo_release_steps(lo_steps *steps);

#endif
