/* The kinds of input that a program is tried on, in order. A stage and a number give one input. */
#ifndef JUDGE_MAKE_STAGES_H
#define JUDGE_MAKE_STAGES_H

#include "judge/problems/answer.h"

typedef enum {
    JUDGE_EXHAUSTIVE,
    JUDGE_SEVERAL,
    JUDGE_EDGE,
    JUDGE_RANDOM,
    JUDGE_LARGEST,
    JUDGE_STAGES
} judge_stage;

typedef struct {
    const char *name;
    const char *label; /* marked with N_ */
    unsigned percent;  /* of the budget; what is left over is for shrinking */
} judge_stage_info;

extern const judge_stage_info judge_stage_table[JUDGE_STAGES];
/* It comes first, and its inputs are from the table of mistakes. */
extern const judge_stage_info judge_known_stage;

enum { JUDGE_MAX_SIZES = 48 };

typedef struct {
    judge_size sizes[JUDGE_MAX_SIZES];
    size_t count;
} judge_size_list;

typedef struct {
    const judge_problem *problem;
    uint64_t seed;
    judge_size_list several, edges;
} judge_plan;

lightsout_status judge_plan_init(judge_plan *plan, const judge_problem *problem, uint64_t seed,
                                 lightsout_error *error);
/* Adds to an empty `input`. Gives LIGHTSOUT_STOPPED where the stage has no more. */
lightsout_status judge_plan_input(const judge_plan *plan, judge_stage stage, uint64_t index,
                                  judge_input *input, lightsout_error *error);
/* Likewise for a fixed set of `count` tests that mixes the stages. The input is valid and solved.
 */
lightsout_status judge_plan_test(const judge_plan *plan, const judge_engine *engine, size_t index,
                                 size_t count, judge_input *input, judge_stage *stage);
/* A small input, valid and solved, to show what the problem looks like. */
lightsout_status judge_example(const judge_problem *problem, const judge_engine *engine,
                               judge_input *input);

#endif
