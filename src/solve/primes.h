/* Mixed states whose common period is past 256: solved modulo each prime power apart. */
#ifndef LO_SOLVE_PRIMES_H
#define LO_SOLVE_PRIMES_H

#include "solve/stages.h"

/* As lo_run_stages, but a witness is left as one for the uniform puzzle of its states. */
lightsout_status lo_solve_by_primes(lo_control *control, const lightsout_puzzle *puzzle,
                                    lightsout_goal goal, lightsout_result *result);

#endif
