/* A puzzle's quiet patterns, for mixed states too. */
#ifndef LO_SOLVE_QUIET_H
#define LO_SOLVE_QUIET_H

#include "solve/solver.h"

/* Refuses a puzzle of mixed states whose quiet patterns cannot be listed. */
lightsout_status lo_check_listable(const lightsout_puzzle *puzzle, lightsout_error *error);
/* Copies them from the system of the puzzle, or of its uniform shape. */
lightsout_status lo_copy_quiet(const lightsout_puzzle *puzzle, lo_system *system,
                               lo_control *control, lo_span *copy);

#endif
