/* The mistakes that are told by their signs, where no table predicts the output. */
#ifndef JUDGE_DIAGNOSE_EVIDENCE_H
#define JUDGE_DIAGNOSE_EVIDENCE_H

#include "judge/mistakes/mistake.h"
#include "judge/run/pool.h"

/* What a wrong answer to one case shows by itself. */
judge_mistakes judge_symptoms(const judge_engine *engine, const judge_trial *failure);
/* The causes that account for the wrong answer and for every probe, right or wrong, as well.
 * Each trial has one case. */
judge_mistakes judge_causes(const judge_engine *engine, const judge_trial *failure,
                            const judge_trial *probes, size_t count);

#endif
