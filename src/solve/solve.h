#ifndef LO_SOLVE_H
#define LO_SOLVE_H

#include "solve/solver.h"

/* lightsout_solve with another goal, inside a call: it shares that call's deadline, and saves no
 * checkpoint. */
lightsout_status lo_call_solve(lo_call *call, const lightsout_puzzle *puzzle, lightsout_goal goal,
                               lightsout_result **result);
/* Ends the making of a result: a stop leaves it with no answer, and a failure frees it. */
lightsout_status lo_close_result(lightsout_status status, lightsout_result **result);

#endif
