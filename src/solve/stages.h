/* The pipeline: reduce, find one solution or a witness, search for the cheapest, check. */
#ifndef LO_SOLVE_STAGES_H
#define LO_SOLVE_STAGES_H

#include "model/result.h"
#include "search/search.h"
#include "solve/solver.h"

/* Fills a result that has no answer yet. The puzzle's states are not mixed, and its rule plays no
 * part. `saving` may be NULL. LIGHTSOUT_STOPPED means that there is no answer. */
lightsout_status lo_run_stages(lo_call *call, const lightsout_puzzle *puzzle, lightsout_goal goal,
                               lo_saving *saving, lightsout_result *result);
/* Counts the presses of the result's solution, and for a mechanism lists them with their signs. */
lightsout_status lo_count_presses(const lightsout_puzzle *puzzle, const lo_search *search,
                                  lightsout_result *result);
/* The failure for an answer that did not pass its replay. */
lightsout_status lo_failed_check(lightsout_error *error);

#endif
