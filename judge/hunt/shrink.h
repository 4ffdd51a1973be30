/* Makes a failing input as small as time allows. */
#ifndef JUDGE_HUNT_SHRINK_H
#define JUDGE_HUNT_SHRINK_H

#include "judge/run/pool.h"

/* Replaces `failure` with simpler ones of the same verdict. */
lightsout_status judge_shrink(judge_pool *pool, judge_trial *failure, double deadline);

/* Tries every valid input with fewer cells, where that can end by the deadline. If all pass,
 * `proved` is set; if one fails, it replaces `failure` and `replaced` is set. `passed` is about
 * how many of them have passed already. */
lightsout_status judge_prove_smallest(judge_pool *pool, judge_trial *failure, uint64_t passed,
                                      double deadline, bool *proved, bool *replaced);

#endif
