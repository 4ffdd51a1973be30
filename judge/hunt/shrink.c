#include "judge/hunt/shrink.h"

#include "judge/hunt/simplify.h"
#include "judge/make/make.h"
#include "judge/system/system.h"

enum { MAX_PROOF_INPUTS = 1 << 20 };

typedef struct {
    const judge_trial *failure;
    size_t way, which;
    lightsout_error *error;
} shrinking;

static lightsout_status make_simpler(void *user, uint64_t index, judge_trial *trial) {
    const shrinking *state = user;
    return judge_simplify(&state->failure->input, state->way, state->which, index, &trial->input,
                          state->error);
}

enum { CASES, CELLS, WIRES, LIGHTEST, WEIGHT, START, DETAILS, MEASURES };

/* How complex an input is. Few presses count as simple even where many lights are on, and the other
 * way round. */
static void measure(const judge_input *solved, uint64_t *sums) {
    for (size_t i = 0; i < solved->count; i++) {
        const judge_case *item = &solved->cases[i];
        judge_question question = item->problem->question;
        bool counters = question == JUDGE_EXACT_COUNTERS;
        uint64_t lights = counters ? item->answer.value : judge_case_lights(item);
        uint64_t presses =
            question == JUDGE_FEWEST_PRESSES && item->answer.possible ? item->answer.value : lights;
        sums[CASES]++;
        sums[CELLS] += judge_cells(item->size);
        sums[WIRES] += item->buttons + judge_case_links(item);
        sums[LIGHTEST] += presses < lights ? presses : lights;
        sums[WEIGHT] += presses + lights;
        for (size_t cell = 0; item->target && cell < judge_cells(item->size); cell++) {
            sums[START] += item->board[cell];
        }
        sums[DETAILS] += item->flips + (item->shuffle != 0);
    }
}

/* A well-founded order: an input cannot get simpler forever, so shrinking ends. */
static bool is_simpler(void *user, const judge_input *solved) {
    const judge_input *other = &((const shrinking *)user)->failure->input;
    uint64_t ours[MEASURES] = {0};
    uint64_t theirs[MEASURES] = {0};
    measure(solved, ours);
    measure(other, theirs);
    size_t i = 0;
    while (i + 1 < MEASURES && ours[i] == theirs[i]) {
        i++;
    }
    return ours[i] < theirs[i];
}

static bool fails_alike(void *user, judge_trial *trial) {
    return trial->verdict == ((const shrinking *)user)->failure->verdict;
}

/* After a success it resumes at the same candidate, since the larger cuts before it just failed. */
static lightsout_status shrink_one_way(judge_pool *pool, shrinking *state, judge_trial *failure,
                                       double deadline, bool *changed) {
    judge_series series = {.make = make_simpler,
                           .admit = is_simpler,
                           .inspect = fails_alike,
                           .user = state,
                           .deadline = deadline};
    for (;;) {
        judge_trial simpler = {0};
        lightsout_status status = judge_pool_run(pool, &series, &simpler);
        if (status != LIGHTSOUT_OK || simpler.verdict == JUDGE_AC) {
            judge_trial_free(&simpler);
            return status;
        }
        series.next = simpler.index;
        judge_trial_move(failure, &simpler);
        *changed = true;
    }
}

lightsout_status judge_shrink(judge_pool *pool, judge_trial *failure, double deadline) {
    shrinking state = {.failure = failure, .error = pool->engine.error};
    lightsout_status status = LIGHTSOUT_OK;
    for (bool changed = true; changed && status == LIGHTSOUT_OK;) {
        changed = false;
        for (state.way = 0; state.way < judge_simplify_ways(); state.way++) {
            for (state.which = 0; status == LIGHTSOUT_OK &&
                                  state.which < (state.way == 0 ? 1 : failure->input.count);
                 state.which++) {
                status = shrink_one_way(pool, &state, failure, deadline, &changed);
            }
        }
    }
    return status;
}

typedef struct {
    const judge_problem *problem;
    size_t max_cells;
} proof;

static lightsout_status make_smaller(void *user, uint64_t index, judge_trial *trial) {
    const proof *all = user;
    bool made =
        judge_nth_case(&trial->input, all->problem, index, true, MAX_PROOF_INPUTS, all->max_cells);
    return made ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED;
}

/* UINT64_MAX unless judge_nth_case lists every valid input of up to `max_cells` cells. It lists
 * only single cases, and not every name, nor every order of pairs or buttons. */
static uint64_t count_smaller(const proof *all) {
    const judge_problem *problem = all->problem;
    size_t least = judge_cells(problem->min);
    if (all->max_cells < least) {
        return 0;
    }
    if (problem->moves == JUDGE_GIVEN || problem->batch == JUDGE_NAMED_CASES ||
        (problem->batch != JUDGE_ONE_CASE && all->max_cells >= 2 * least)) {
        return UINT64_MAX;
    }
    uint64_t total = 0;
    judge_size size = {0};
    while (judge_next_size(problem, &size) && judge_cells(size) <= all->max_cells) {
        uint64_t count = judge_count_cases(problem, size, true);
        if (count > MAX_PROOF_INPUTS - total) {
            return UINT64_MAX;
        }
        total += count;
    }
    return total;
}

lightsout_status judge_prove_smallest(judge_pool *pool, judge_trial *failure, uint64_t passed,
                                      double deadline, bool *proved, bool *replaced) {
    proof all = {failure->input.cases[0].problem, judge_input_cells(&failure->input) - 1};
    uint64_t total = count_smaller(&all);
    double seconds_each = pool->busy_seconds / (double)(pool->runs * pool->worker_count);
    double needed = (double)(total - judge_min(total, passed)) * seconds_each;
    *proved = total == 0;
    *replaced = false;
    if (total == 0 || total == UINT64_MAX || judge_now() + needed > deadline) {
        return LIGHTSOUT_OK;
    }
    judge_series series = {.make = make_smaller, .user = &all, .deadline = deadline};
    judge_trial smaller = {0};
    lightsout_status status = judge_pool_run(pool, &series, &smaller);
    *proved = status == LIGHTSOUT_OK && series.finished;
    *replaced = smaller.verdict != JUDGE_AC;
    if (*replaced) {
        judge_trial_move(failure, &smaller);
    }
    return status;
}
