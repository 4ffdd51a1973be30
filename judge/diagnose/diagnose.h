/* Runs a few more inputs to learn why a program failed, and puts that into words. */
#ifndef JUDGE_DIAGNOSE_H
#define JUDGE_DIAGNOSE_H

#include "judge/mistakes/mistake.h"
#include "judge/run/pool.h"

/* For a time limit, before any shrinking: JUDGE_TOO_SLOW, JUDGE_NEVER_ENDS, JUDGE_WAITS or none. */
lightsout_status judge_diagnose_time(judge_pool *pool, const judge_trial *failure, uint64_t seed,
                                     judge_mistakes *mistakes);
/* For a wrong answer. `cut_short` is set where there were too few runs to rule the table out. */
lightsout_status judge_diagnose_answer(judge_pool *pool, const judge_trial *failure, uint64_t seed,
                                       double deadline, judge_mistakes *mistakes, bool *cut_short);

/* For a runtime error. */
judge_mistakes judge_diagnose_crash(const judge_trial *failure);

/* Fills `text` with a line for how the run ended, unless it ended well, and one for each mistake.
 */
void judge_describe(const judge_trial *failure, judge_limits limits, judge_mistakes mistakes,
                    judge_text *text);

#endif
