#include "solve/stages.h"

#include "base/error.h"
#include "base/memory.h"
#include "check/check.h"
#include "nearest/nearest.h"
#include "search/groups.h"
#include "search/scheduler.h"

typedef struct {
    const lightsout_puzzle *puzzle;
    lightsout_goal goal;
    lo_control *control;
    lo_saving *saving; /* or NULL */
    lo_system *system;
    lo_vector change;
    uint32_t *entries; /* of the tariff, or NULL */
    size_t given_up;   /* lights that a nearest board leaves wrong */
    bool nearest_unproven;
    lightsout_result *result;
} job;

/* The presses for the nearest board need some of the time too. */
static const double NEAREST_SHARE = 0.9;

/* Every light that must change needs a press, and a press reaches only so many. */
static uint64_t counting_bound(const job *work) {
    uint64_t changing = lo_vector_support(&work->change);
    uint64_t reach = lo_max_reach(work->puzzle);
    return work->puzzle->same || reach == 0 ? 0 : (changing + reach - 1) / reach;
}

static lightsout_status move_to_nearest(job *work) {
    lo_vector errors;
    if (!lo_vector_clone(&errors, &work->change)) {
        return lo_out_of_memory(work->control->error);
    }
    lo_control share;
    lo_control_share(&share, work->control, NEAREST_SHARE);
    lo_search search = {.flat = true,
                        .board = work->puzzle,
                        .control = &share,
                        .timings = &work->result->timings,
                        .solution = &errors};
    lightsout_status status = lo_saving_begin(work->saving, &search);
    if (status == LIGHTSOUT_OK) {
        status = lo_saving_end(work->saving, lo_find_nearest(&search, work->system));
    }
    work->nearest_unproven = !search.proven;
    work->given_up = (size_t)lo_vector_support(&errors);
    lo_vector_add(&work->change, &errors, errors.states - 1);
    lo_vector_release(&errors);
    return status;
}

/* Leaves a solution or a witness in the result. */
static lightsout_status find_first_answer(job *work) {
    lightsout_result *result = work->result;
    bool solvable = false;
    LO_TRY(
        lo_system_solve(work->system, &work->change, work->control, &solvable, &result->solution));
    lo_lap(&work->result->timings, "solve", 0, false);
    if (!solvable && work->goal == LIGHTSOUT_GOAL_NEAREST) {
        lo_vector_release(&result->solution);
        LO_TRY(move_to_nearest(work));
        /* The board is worth having after Ctrl-C too, so this last step is not cancelled. */
        lo_settings settings = {.cpu = work->control->settings->cpu,
                                .threads = work->control->settings->threads};
        lo_control last_step;
        lo_control_init(&last_step, &settings, work->control->error);
        LO_TRY(
            lo_system_solve(work->system, &work->change, &last_step, &solvable, &result->solution));
    }
    result->outcome = solvable ? LIGHTSOUT_FEASIBLE : LIGHTSOUT_IMPOSSIBLE;
    if (!solvable) {
        result->witness = result->solution;
        result->solution = (lo_vector){0};
    }
    return LIGHTSOUT_OK;
}

static lightsout_status run_search(job *work, lo_search *search) {
    bool searched = false;
    if (lo_groups_may_help(search, work->system)) {
        LO_TRY(lo_search_groups(search, LO_GROUP_BUTTONS, &searched));
    }
    if (searched) {
        return LIGHTSOUT_OK;
    }
    lightsout_status status = lo_system_kernel(work->system, work->control, &search->kernel);
    lo_lap(&work->result->timings, "kernel", 0, false);
    if (status == LIGHTSOUT_STOPPED || status == LIGHTSOUT_ERROR_LIMIT) {
        /* One solution is in hand, and that is still an answer. */
        return LIGHTSOUT_OK;
    }
    return status == LIGHTSOUT_OK ? lo_find_cheapest(search) : status;
}

static bool is_barred(const lo_search *search, uint64_t cost) {
    return search->tariff.barred && cost >= search->tariff.barred;
}

lightsout_status lo_count_presses(const lightsout_puzzle *puzzle, const lo_search *search,
                                  lightsout_result *result) {
    result->presses = lo_vector_cost(&result->solution, NULL);
    if (!lo_is_mechanism(puzzle)) {
        return LIGHTSOUT_OK;
    }
    int64_t *counts = lo_result_new_list(result, LIGHTSOUT_COUNTS, result->solution.length);
    result->presses = 0;
    for (size_t button = 0; counts && button < result->solution.length; button++) {
        uint32_t entry = search->tariff.barred ? search->costs[button] : 0;
        int count =
            lo_signed_count(&search->tariff, entry, lo_vector_get(&result->solution, button));
        counts[button] = count;
        result->presses += (uint64_t)(count < 0 ? -count : count);
    }
    return counts ? LIGHTSOUT_OK : lo_out_of_memory(search->control->error);
}

static lightsout_status find_cheapest(job *work) {
    lightsout_result *result = work->result;
    lo_search search = {
        .puzzle = work->puzzle,
        .control = work->control,
        .any_tie = work->control->settings->any_fewest,
        .timings = &result->timings,
        .solution = &result->solution,
        .proven = lo_system_is_unique(work->system) || lo_vector_is_zero(&result->solution),
    };
    LO_TRY(lo_tariff_init(&search.tariff, work->puzzle, &work->entries, work->control->error));
    search.costs = work->entries ? work->entries : work->puzzle->costs;
    bool any_will_do =
        work->goal == LIGHTSOUT_GOAL_ANY &&
        !(work->entries &&
          is_barred(&search, lo_search_cost(&search, search.solution, search.costs)));
    if (!search.proven && !any_will_do) {
        LO_TRY(lo_saving_begin(work->saving, &search));
        LO_TRY(lo_saving_end(work->saving, run_search(work, &search)));
    }
    LO_TRY(lo_count_presses(work->puzzle, &search, result));
    result->cost =
        search.costs ? lo_search_cost(&search, search.solution, search.costs) : result->presses;
    uint64_t bound = search.proven ? result->cost : counting_bound(work);
    result->lower_bound = bound > search.lower_bound ? bound : search.lower_bound;
    if (is_barred(&search, result->cost)) {
        bool proven = is_barred(&search, result->lower_bound);
        lo_result_clear(result, LIGHTSOUT_IMPOSSIBLE);
        return proven ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED;
    }
    bool cost_proven = search.proven || (!any_will_do && result->lower_bound == result->cost);
    if (cost_proven && !work->nearest_unproven) {
        result->outcome = LIGHTSOUT_OPTIMAL;
        result->ties_open = !search.proven;
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_failed_check(lightsout_error *error) {
    return LO_FAIL(error, LIGHTSOUT_ERROR_INTERNAL,
                   "the answer failed its check; please report this puzzle as a bug");
}

static lightsout_status replay(job *work) {
    lightsout_result *result = work->result;
    lightsout_error *error = work->control->error;
    bool holds = true;
    lightsout_status status = LIGHTSOUT_OK;
    if (result->witness.words) {
        status = lo_check_witness(work->puzzle, &result->witness, &holds, error);
        holds = holds && work->goal != LIGHTSOUT_GOAL_NEAREST;
    } else if (result->solution.words) {
        status = lo_check_solution(work->puzzle, &result->solution, &result->wrong, error);
        holds = status == LIGHTSOUT_OK && result->lower_bound <= result->cost &&
                (work->nearest_unproven ? result->wrong <= work->given_up
                                        : result->wrong == work->given_up);
    }
    return holds || status == LIGHTSOUT_ERROR_MEMORY ? status : lo_failed_check(error);
}

static lightsout_status run_job(lo_call *call, job *work) {
    LO_TRY(lo_call_system(call, work->puzzle, &work->system));
    lo_lap(&work->result->timings, "reduce", 0, false);
    if (!lo_needed_change(work->puzzle, &work->change)) {
        return lo_out_of_memory(call->control.error);
    }
    LO_TRY(find_first_answer(work));
    if (work->result->outcome != LIGHTSOUT_IMPOSSIBLE) {
        LO_TRY(find_cheapest(work));
    }
    lo_vector_release(&work->change);
    LO_TRY(replay(work));
    lo_lap(&work->result->timings, "check", 0, false);
    return LIGHTSOUT_OK;
}

lightsout_status lo_run_stages(lo_call *call, const lightsout_puzzle *puzzle, lightsout_goal goal,
                               lo_saving *saving, lightsout_result *result) {
    job work = {.puzzle = puzzle,
                .goal = goal,
                .control = &call->control,
                .saving = saving,
                .result = result};
    lo_control share;
    if (puzzle->rule != LIGHTSOUT_ANY_ORDER) {
        /* The search for an order comes next, and needs the other half of the time. */
        lo_control_share(&share, &call->control, 0.5);
        work.control = &share;
    }
    lightsout_status status = run_job(call, &work);
    lo_vector_release(&work.change);
    lo_free(work.entries);
    return status;
}
