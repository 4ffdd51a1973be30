/* Lights with different numbers of states, and a fixed target. */
#ifndef LO_SOLVE_MIXED_H
#define LO_SOLVE_MIXED_H

#include "solve/stages.h"

/* As lo_run_stages. The answer is in the result's lists alone. */
lightsout_status lo_solve_mixed(lo_call *call, const lightsout_puzzle *puzzle, lightsout_goal goal,
                                lo_saving *saving, lightsout_result *result);

#endif
