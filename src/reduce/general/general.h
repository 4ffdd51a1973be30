/* Structured Gaussian elimination, for any puzzle: sparse substitution (peel.h) decides most
 * unknowns, and leaves small dense systems for the rest. */
#ifndef LO_REDUCE_GENERAL_H
#define LO_REDUCE_GENERAL_H

#include "algebra/echelon.h"
#include "reduce/general/program.h"

/* Lets tests force each route on puzzles that are too small to need it. */
typedef enum { LO_CHOOSE, LO_FULL_MATRIX, LO_PEEL, LO_THIN_AND_PEEL } lo_route;

/* The rows of the echelon's matrix are the symbols, and its columns are the checks. */
typedef struct {
    const uint32_t *symbol_registers;
    const uint32_t *check_registers;
    lo_echelon echelon;
    lo_vector symbols; /* scratch */
    lo_vector checks;
} lo_dense_part;

/* It must not move. */
typedef struct {
    lo_ring ring;
    lo_program program;
    lo_dense_part *parts;
    size_t part_count;
    lo_registers registers; /* narrow, for one board */
} lo_general;

/* It is safe to release after a failure. LO_FULL_MATRIX is for free wiring only. */
lightsout_status lo_general_init(lo_general *general, const lightsout_puzzle *puzzle,
                                 lo_route route, lo_control *control);
void lo_general_release(lo_general *general);

/* As in system.h. */
lightsout_status lo_general_solve(lo_general *general, const lo_vector *change, lo_control *control,
                                  bool *solvable, lo_vector *answer);
lo_powers lo_general_powers(const lo_general *general, unsigned prime);
/* Each makes its span, which is empty after a failure. */
lightsout_status lo_general_kernel(lo_general *general, lo_control *control, lo_span *kernel);
lightsout_status lo_general_invariants(lo_general *general, lo_control *control,
                                       lo_span *invariants);

#endif
