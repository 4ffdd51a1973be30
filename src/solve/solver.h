/* The solver handle, for the public calls that take one. */
#ifndef LO_SOLVE_SOLVER_H
#define LO_SOLVE_SOLVER_H

#include "reduce/system.h"
#include "solve/saving.h"

struct lightsout_solver {
    lo_settings settings;
    lightsout_goal goal;
    lightsout_puzzle *shape; /* a copy of the puzzle that `system` was reduced from, or NULL */
    lo_system *system;
    lo_saving saving;
};

/* One public call's use of a solver that may be NULL. It must not move between begin and end. */
typedef struct {
    lightsout_solver *solver;
    lo_control control;
    lightsout_solver defaults;
} lo_call;

void lo_call_begin(lo_call *call, lightsout_solver *solver, lightsout_error *error);
/* Passes `status` on, with a message if it is LIGHTSOUT_STOPPED. */
lightsout_status lo_call_end(lo_call *call, lightsout_status status);
/* The puzzle's reduced system. It belongs to the solver, until the next such call or solve. */
lightsout_status lo_call_system(lo_call *call, const lightsout_puzzle *puzzle, lo_system **system);

#endif
