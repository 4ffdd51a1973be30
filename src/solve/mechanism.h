/* Brings a mechanism to the pipeline, and its answer back. */
#ifndef LO_SOLVE_MECHANISM_H
#define LO_SOLVE_MECHANISM_H

#include "solve/stages.h"

/* As lo_run_stages, for any puzzle. The answer is checked against the puzzle as it was given. */
lightsout_status lo_solve_mechanism(lo_call *call, const lightsout_puzzle *puzzle,
                                    lightsout_goal goal, lo_saving *saving,
                                    lightsout_result *result);

#endif
