/* Inputs on which the wrong algorithms show themselves. */
#ifndef JUDGE_MISTAKES_TELLING_H
#define JUDGE_MISTAKES_TELLING_H

#include "judge/problems/answer.h"

/* Adds to the empty `cases`, for each variant, the first case that it gets wrong: the smallest,
 * where those can be listed. The search is bounded, so a variant may get none. */
lightsout_status judge_find_telling(const judge_engine *engine, const judge_problem *problem,
                                    judge_input *cases);

#endif
