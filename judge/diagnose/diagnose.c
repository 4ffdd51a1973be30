#include "judge/diagnose/diagnose.h"

#include "judge/diagnose/evidence.h"
#include "judge/diagnose/suspects.h"
#include "judge/make/make.h"
#include "judge/make/stages.h"

#include <stdlib.h>

enum {
    PROBES = 32,
    MIN_PROBES = 16,
    QUESTIONS = 24,
    LISTED = 4000,
    SMALL_SIDE = 7,
    MAX_SKIPS = 200
};

typedef struct {
    const judge_trial *failure;
    uint64_t seed;
    lightsout_error *error;
    judge_size size; /* for a probe of time */
    judge_trial probes[PROBES];
    size_t count;
    judge_suspects suspects;
} inquiry;

static bool keep_probe(void *user, judge_trial *trial) {
    inquiry *asking = user;
    judge_trial_move(&asking->probes[asking->count++], trial);
    return false;
}

static lightsout_status run_probes(judge_pool *pool, inquiry *asking, judge_series series) {
    judge_trial unused = {0};
    series.inspect = keep_probe;
    series.user = asking;
    series.repeat = true;
    series.max_skips = MAX_SKIPS;
    return judge_pool_run(pool, &series, &unused);
}

static void forget_probes(inquiry *asking) {
    while (asking->count > 0) {
        judge_trial_free(&asking->probes[--asking->count]);
    }
}

/* A probe is a further input to test causes on. Half have the failure's size and half are small,
 * since a cause is tested only by inputs that pass as well as inputs that fail. */
static lightsout_status make_probe(void *user, uint64_t index, judge_trial *trial) {
    static const judge_fill fills[] = {JUDGE_FILL_LATE_PRESSES, JUDGE_FILL_RANDOM_PRESSES,
                                       JUDGE_FILL_FEW_PRESSES, JUDGE_FILL_RANDOM_LIGHTS,
                                       JUDGE_FILL_ONE_PRESS};
    const inquiry *asking = user;
    const judge_case *failed = &asking->failure->input.cases[0];
    judge_random random = judge_random_at(asking->seed, JUDGE_STAGES, index);
    size_t side = 1 + (size_t)index / 2 % SMALL_SIDE;
    judge_size small =
        judge_fit_size(failed->problem, judge_random_between(&random, 1, SMALL_SIDE), side);
    return judge_make_case(&trial->input, failed->problem, index % 2 ? small : failed->size,
                           fills[index % JUDGE_COUNT(fills)], &random, asking->error);
}

/* A rare mistake shows again only near the failure, so this keeps its first row of presses, or most
 * of its cells. */
static lightsout_status make_neighbour(const judge_case *failed, judge_random *random,
                                       judge_input *input, lightsout_error *error) {
    judge_case *item = judge_input_add_copy(input, failed);
    size_t cells = judge_cells(item->size);
    size_t first_row = judge_case_first_row(item);
    if (!judge_moves_are_cells(item->problem) || !failed->answer.presses || cells <= first_row ||
        item->problem->moves == JUDGE_BLOCKS) {
        size_t pairs = item->problem->max_flips ? judge_random_below(random, 8) : 0;
        item->flips = (unsigned)judge_min(item->flips + 2 * pairs, item->problem->max_flips);
        item->board[judge_random_below(random, cells)] ^=
            item->problem->shape != JUDGE_EDGES && (pairs == 0 || judge_random_chance(random, 30));
        return LIGHTSOUT_OK;
    }
    uint32_t *presses = judge_duplicate(failed->answer.presses, cells * sizeof *presses);
    for (size_t changes = judge_random_between(random, 1, 3); changes > 0; changes--) {
        presses[judge_random_between(random, first_row, cells - 1)] ^= 1;
    }
    lightsout_status status = judge_case_scramble(item, presses, error);
    free(presses);
    return status;
}

/* A question is a probe that is run only if the suspects' predictions make it worth a run. */
static lightsout_status make_question(void *user, uint64_t index, judge_trial *trial) {
    const inquiry *asking = user;
    if (judge_suspects_are_settled(&asking->suspects)) {
        return LIGHTSOUT_STOPPED;
    }
    judge_random random = judge_random_at(asking->seed, JUDGE_STAGES + 1, index);
    const judge_case *failed = asking->failure->input.cases;
    lightsout_status status = LIGHTSOUT_OK;
    if (index % 3 == 0) {
        status = make_neighbour(failed, &random, &trial->input, asking->error);
    } else if (index % 3 == 1 ||
               !judge_nth_case(&trial->input, failed->problem, judge_random_below(&random, LISTED),
                               false, UINT32_MAX, SIZE_MAX)) {
        status = make_probe(user, PROBES + index, trial);
    }
    judge_input_write(&trial->input, &trial->text);
    bool asked = judge_seen_has(&asking->suspects.heard, &trial->text);
    return status == LIGHTSOUT_OK && asked ? LIGHTSOUT_ERROR_INPUT : status;
}

static bool is_worth_asking(void *user, const judge_input *input) {
    return judge_suspects_would_learn(&((const inquiry *)user)->suspects, input->cases);
}

static bool hear_answer(void *user, judge_trial *trial) {
    judge_suspects_hear(&((inquiry *)user)->suspects, trial);
    return false;
}

static lightsout_status find_culprit(judge_pool *pool, inquiry *asking, judge_series series,
                                     judge_mistakes *culprit) {
    judge_suspects_open(&asking->suspects, &pool->engine, asking->failure);
    for (size_t i = 0; i < asking->count; i++) {
        judge_suspects_hear(&asking->suspects, &asking->probes[i]);
    }
    series.make = make_question;
    series.admit = is_worth_asking;
    series.inspect = hear_answer;
    series.user = asking;
    series.repeat = true;
    series.max_runs = QUESTIONS;
    series.max_skips = MAX_SKIPS;
    judge_trial unused = {0};
    lightsout_status status = judge_pool_run(pool, &series, &unused);
    *culprit = judge_suspects_verdict(&asking->suspects);
    judge_suspects_close(&asking->suspects);
    return status;
}

lightsout_status judge_diagnose_answer(judge_pool *pool, const judge_trial *failure, uint64_t seed,
                                       double deadline, judge_mistakes *mistakes, bool *cut_short) {
    inquiry asking = {.failure = failure, .seed = seed, .error = pool->engine.error};
    if (failure->input.count > 1) {
        judge_input cases = failure->input;
        judge_series alone = {.make = judge_make_each_case, .user = &cases, .deadline = deadline};
        judge_trial failed = {0};
        lightsout_status status = judge_pool_run(pool, &alone, &failed);
        *mistakes = judge_mistake_if(alone.finished, JUDGE_CARRY_OVER);
        judge_trial_free(&failed);
        return status;
    }
    *mistakes = judge_symptoms(&pool->engine, failure);
    if (*mistakes &
        (judge_mistake_if(true, JUDGE_NO_OUTPUT) | judge_mistake_if(true, JUDGE_WRONG_TIE))) {
        return LIGHTSOUT_OK;
    }
    /* Probes may overrun the deadline a little, unless each run takes seconds. */
    bool is_quick = failure->run.seconds < 1.5;
    judge_series series = {.make = make_probe,
                           .deadline = deadline,
                           .min_runs = is_quick ? MIN_PROBES : 0,
                           .max_runs = PROBES};
    judge_mistakes culprit = 0;
    lightsout_status status = run_probes(pool, &asking, series);
    status = status == LIGHTSOUT_OK ? find_culprit(pool, &asking, series, &culprit) : status;
    *mistakes |=
        culprit ? culprit : judge_causes(&pool->engine, failure, asking.probes, asking.count);
    *cut_short = asking.count < MIN_PROBES || (!is_quick && judge_now() >= deadline);
    forget_probes(&asking);
    return status;
}

judge_mistakes judge_diagnose_crash(const judge_trial *failure) {
    static const char *const signs[] = {"IndexError", "IndexOutOfBounds", "index out of",
                                        "std::out_of_range", NULL};
    return judge_mistake_if(judge_text_has_any(&failure->errors, signs), JUDGE_OUT_OF_RANGE);
}

static lightsout_status make_timing_probe(void *user, uint64_t index, judge_trial *trial) {
    const inquiry *asking = user;
    const judge_problem *problem = asking->failure->input.cases[0].problem;
    judge_random random = judge_random_at(asking->seed, JUDGE_STAGES, index);
    bool largest = judge_cells(asking->size) == judge_cells(problem->max);
    lightsout_status status = LIGHTSOUT_OK;
    do {
        status = judge_make_case(&trial->input, problem, asking->size, JUDGE_FILL_RANDOM_PRESSES,
                                 &random, asking->error);
    } while (status == LIGHTSOUT_OK && largest && trial->input.count < problem->max_cases);
    return status;
}

static lightsout_status times_out(judge_pool *pool, inquiry *asking, judge_size size, bool *slow) {
    asking->size = size;
    lightsout_status status = run_probes(
        pool, asking, (judge_series){.make = make_timing_probe, .min_runs = 1, .max_runs = 1});
    *slow = asking->count > 0 && asking->probes[0].run.ending == JUDGE_OVER_TIME;
    forget_probes(asking);
    return status;
}

lightsout_status judge_diagnose_time(judge_pool *pool, const judge_trial *failure, uint64_t seed,
                                     judge_mistakes *mistakes) {
    const judge_case *item = &failure->input.cases[0];
    const judge_problem *problem = item->problem;
    inquiry asking = {.failure = failure, .seed = seed, .error = pool->engine.error};
    lightsout_status status = LIGHTSOUT_OK;
    *mistakes = judge_mistake_if(failure->run.ending == JUDGE_STALLED, JUDGE_WAITS);
    bool always = pool->passes == 0;
    if (*mistakes == 0 && always && judge_cells(item->size) > judge_cells(problem->min)) {
        status = times_out(pool, &asking, problem->min, &always);
    }
    bool too_slow =
        !judge_size_is_fixed(problem) && judge_cells(item->size) == judge_cells(problem->max);
    if (status == LIGHTSOUT_OK && *mistakes == 0 && !always && !too_slow) {
        status = times_out(pool, &asking, problem->max, &too_slow);
    }
    /* An exponential search may crash at the largest size, so try a slightly bigger one. */
    judge_size bigger = judge_fit_size(problem, item->size.rows + 2, item->size.cols + 2);
    if (status == LIGHTSOUT_OK && *mistakes == 0 && !always && !too_slow &&
        judge_cells(bigger) < judge_cells(problem->max)) {
        status = times_out(pool, &asking, bigger, &too_slow);
    }
    if (*mistakes == 0) {
        *mistakes =
            judge_mistake_if(always || too_slow, always ? JUDGE_NEVER_ENDS : JUDGE_TOO_SLOW);
    }
    return status;
}
