/* The cheapest solution of a puzzle but for one that is given. */
#ifndef LO_SOLVE_RUNNER_UP_H
#define LO_SOLVE_RUNNER_UP_H

#include "solve/solver.h"

/* `given` holds a cheapest solution, and no other that costs more than `most` is looked for. The
 * outcome is LIGHTSOUT_IMPOSSIBLE where there is none. With `any_tie` it need not be the first of
 * its cost. The puzzle's rule plays no part. */
lightsout_status lo_call_runner_up(lo_call *call, const lightsout_puzzle *puzzle,
                                   const lightsout_result *given, uint64_t most, bool any_tie,
                                   lightsout_result **result);

#endif
