/* The table of wrong algorithms, and what each would print. */
#ifndef JUDGE_MISTAKES_VARIANTS_H
#define JUDGE_MISTAKES_VARIANTS_H

#include "judge/mistakes/mistake.h"
#include "judge/problems/answer.h"

typedef enum { JUDGE_MISREAD, JUDGE_CHASE, JUDGE_EQUAL_ROWS } judge_algorithm;

typedef struct {
    judge_mistake mistake;
    judge_algorithm algorithm;
    uint32_t slips;
} judge_variant;

/* Those of a problem, for the caller to free. Of two that always agree, the first is the likelier.
 */
judge_variant *judge_variants_of(const judge_problem *problem, size_t *count);

/* It points into itself, so it is never copied. */
typedef struct {
    judge_input solved; /* as the variant solves it; empty if that would take too long */
    judge_problem problem;
    judge_text output;
    bool own_value; /* it prints a value of its own choosing, and not `output` */
    bool is_wrong;
} judge_prediction;

/* `right` is a solved case. Free the prediction even where this gives false, for none. */
bool judge_predict(const judge_engine *engine, const judge_variant *variant,
                   const judge_case *right, judge_prediction *prediction);
bool judge_predictions_agree(const judge_prediction *a, const judge_prediction *b);
void judge_prediction_free(judge_prediction *prediction);

#endif
