/* Peeling with inactivation, as in the decoding of fountain codes: light chasing for any wiring. An
 * equation with one undecided unknown decides it. Where there is none, an unknown is left open
 * (inactivated), and is called a symbol. Equations left over are checks on the symbols. */
#ifndef LO_REDUCE_GENERAL_PEEL_H
#define LO_REDUCE_GENERAL_PEEL_H

#include "reduce/equations.h"

/* Neighbouring symbols and checks. A part's checks depend on no other part's symbols. */
typedef struct {
    uint32_t first_symbol;
    uint32_t symbols;
    uint32_t first_check;
    uint32_t checks;
} lo_plan_part;

/* Each step's equation holds only its own unknown and those of earlier steps. */
typedef struct {
    lo_step *steps;
    uint32_t step_count;
    uint32_t symbols;
    uint32_t checks;
    lo_plan_part *parts;
    size_t part_count;
    size_t part_capacity;
    uint64_t dense_values; /* symbols times checks, summed over the parts */
} lo_plan;

/* A plan is safe to release after a failure. */
lightsout_status lo_peel(const lo_equations *equations, const lo_ring *ring, lo_control *control,
                         lo_plan *plan);
/* Makes every unknown a symbol. False when out of memory. */
bool lo_plan_without_peeling(const lo_numbering *numbering, lo_plan *plan);
void lo_plan_release(lo_plan *plan);

#endif
