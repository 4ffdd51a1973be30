/* The mistakes that a diagnosis can name, and the evidence that each needs. */
#ifndef JUDGE_DIAGNOSE_MISTAKES_H
#define JUDGE_DIAGNOSE_MISTAKES_H

#include "judge/run/pool.h"

typedef enum {
    JUDGE_NO_OUTPUT,
    JUDGE_BAD_FORM,
    JUDGE_SAYS_IMPOSSIBLE,
    JUDGE_SAYS_POSSIBLE,
    JUDGE_DOES_NOT_SOLVE,
    JUDGE_WRONG_TIE,
    JUDGE_NOT_FEWEST,
    JUDGE_FIRST_ROW,
    JUDGE_PARITY,
    JUDGE_WRONG_WAY,
    JUDGE_REVERSED_EDGES,
    JUDGE_SMALL_INFINITY,
    JUDGE_NARROW_INTEGER,
    JUDGE_FREE_VARIABLES,
    JUDGE_CARRY_OVER,
    JUDGE_TOO_SLOW,
    JUDGE_NEVER_ENDS,
    JUDGE_WAITS,
    JUDGE_MISTAKES
} judge_mistake;

/* A bit for each. */
typedef uint32_t judge_mistakes;

static inline judge_mistakes judge_mistake_if(bool holds, judge_mistake mistake) {
    return (judge_mistakes)holds << mistake;
}

/* What a wrong answer to one case shows by itself. */
judge_mistakes judge_symptoms(const judge_engine *engine, const judge_trial *failure);
/* The causes that account for the wrong answer and for every probe, right or wrong, as well.
 * Each trial has one case. */
judge_mistakes judge_causes(const judge_engine *engine, const judge_trial *failure,
                            const judge_trial *probes, size_t count);

#endif
