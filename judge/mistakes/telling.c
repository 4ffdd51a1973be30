#include "judge/mistakes/telling.h"

#include "judge/make/make.h"
#include "judge/make/stages.h"
#include "judge/mistakes/variants.h"

#include <stdlib.h>

/* Some variants are never wrong on a problem, so the work in each stage is bounded. */
enum { WORK_A_STAGE = 20000, MOST_WORK_A_CASE = 2000, WORK_TO_SKIP = 20, FIXED_SEED = 1 };

typedef struct {
    const judge_engine *engine;
    judge_variant *untold;
    size_t count;
    judge_input *cases;
} search;

static void try_case(search *self, const judge_case *solved) {
    size_t kept = 0;
    for (size_t i = 0; i < self->count; i++) {
        judge_prediction prediction = {0};
        if (!judge_predict(self->engine, &self->untold[i], solved, &prediction) ||
            !prediction.is_wrong) {
            self->untold[kept++] = self->untold[i];
        }
        judge_prediction_free(&prediction);
    }
    if (kept < self->count) {
        judge_input_add_copy(self->cases, solved);
    }
    self->count = kept;
}

/* Roughly in cells. A chase goes through them for each first row, but quickly. */
static size_t work_of(const judge_case *item) {
    size_t cells = judge_cells(item->size);
    size_t chased = item->problem->moves == JUDGE_PLUS ? cells : 0;
    for (size_t i = 0; i < judge_case_first_row(item) && chased < SIZE_MAX / 4; i++) {
        chased *= judge_states(item->problem);
    }
    return 2 + cells + chased / 64;
}

static lightsout_status try_stage(search *self, const judge_plan *plan, judge_stage stage) {
    for (size_t index = 0, spent = 0; self->count > 0 && spent < WORK_A_STAGE; index++) {
        judge_input input = {0};
        lightsout_status status = judge_plan_input(plan, stage, index, &input, self->engine->error);
        bool small = status == LIGHTSOUT_OK && work_of(input.cases) <= MOST_WORK_A_CASE;
        spent += small ? work_of(input.cases) : WORK_TO_SKIP;
        status = small ? judge_solve(self->engine, &(judge_input){input.cases, 1}) : status;
        if (small && status == LIGHTSOUT_OK) {
            try_case(self, input.cases);
        }
        judge_input_free(&input);
        if (status != LIGHTSOUT_OK && status != LIGHTSOUT_ERROR_INPUT) {
            return status == LIGHTSOUT_STOPPED ? LIGHTSOUT_OK : status;
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status judge_find_telling(const judge_engine *engine, const judge_problem *problem,
                                    judge_input *cases) {
    search self = {.engine = engine, .cases = cases};
    self.untold = judge_variants_of(problem, &self.count);
    judge_plan plan;
    lightsout_status status = judge_plan_init(&plan, problem, FIXED_SEED, engine->error);
    for (judge_stage stage = 0; stage < JUDGE_LARGEST && status == LIGHTSOUT_OK; stage++) {
        status = try_stage(&self, &plan, stage);
    }
    free(self.untold);
    return status;
}
