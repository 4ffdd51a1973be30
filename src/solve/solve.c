/* The pipeline: reduce, find one solution or a witness, search for the cheapest, check. */
#include "base/error.h"
#include "base/memory.h"
#include "check/check.h"
#include "model/result.h"
#include "nearest/nearest.h"
#include "search/groups.h"
#include "search/scheduler.h"
#include "solve/solver.h"

typedef struct {
    const lightsout_puzzle *puzzle;
    lightsout_goal goal;
    lo_control *control;
    lo_saving *saving; /* or NULL */
    lo_system *system;
    lo_vector change;
    size_t given_up; /* lights that a nearest board leaves wrong */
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

static lightsout_status find_cheapest(job *work) {
    lightsout_result *result = work->result;
    lo_search search = {
        .puzzle = work->puzzle,
        .costs = work->puzzle->costs,
        .control = work->control,
        .timings = &result->timings,
        .solution = &result->solution,
        .proven = lo_system_is_unique(work->system) || lo_vector_is_zero(&result->solution),
    };
    if (!search.proven && work->goal != LIGHTSOUT_GOAL_ANY) {
        LO_TRY(lo_saving_begin(work->saving, &search));
        LO_TRY(lo_saving_end(work->saving, run_search(work, &search)));
    }
    result->presses = lo_vector_cost(&result->solution, NULL);
    result->cost = search.costs ? lo_vector_cost(&result->solution, search.costs) : result->presses;
    uint64_t bound = search.proven ? result->cost : counting_bound(work);
    result->lower_bound = bound > search.lower_bound ? bound : search.lower_bound;
    if (search.proven && !work->nearest_unproven) {
        result->outcome = LIGHTSOUT_OPTIMAL;
    }
    return LIGHTSOUT_OK;
}

static lightsout_status replay(job *work) {
    lightsout_result *result = work->result;
    lightsout_error *error = work->control->error;
    bool holds = false;
    lightsout_status status = LIGHTSOUT_OK;
    if (result->outcome == LIGHTSOUT_IMPOSSIBLE) {
        status = lo_check_witness(work->puzzle, &result->witness, &holds, error);
        holds = holds && work->goal != LIGHTSOUT_GOAL_NEAREST;
    } else {
        status = lo_check_solution(work->puzzle, &result->solution, &result->wrong, error);
        holds = status == LIGHTSOUT_OK && result->lower_bound <= result->cost &&
                (work->nearest_unproven ? result->wrong <= work->given_up
                                        : result->wrong == work->given_up);
    }
    if (holds || status == LIGHTSOUT_ERROR_MEMORY) {
        return status;
    }
    return LO_FAIL(error, LIGHTSOUT_ERROR_INTERNAL,
                   "the answer failed its check; please report this puzzle as a bug");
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

static lightsout_status solve(lo_call *call, const lightsout_puzzle *puzzle, lightsout_goal goal,
                              lo_saving *saving, lightsout_result **result) {
    job work = {.puzzle = puzzle, .goal = goal, .control = &call->control, .saving = saving};
    work.result = *result = lo_alloc(1, sizeof **result);
    if (!work.result) {
        return lo_out_of_memory(call->control.error);
    }
    work.result->timings.lap_start = lo_now();
    lightsout_status status = run_job(call, &work);
    lo_vector_release(&work.change);
    if (status == LIGHTSOUT_STOPPED) {
        lo_vector_release(&work.result->solution);
        *work.result = (lightsout_result){.outcome = LIGHTSOUT_UNKNOWN};
        return LIGHTSOUT_OK;
    }
    if (status != LIGHTSOUT_OK) {
        lightsout_result_free(work.result);
        *result = NULL;
    }
    return status;
}

lightsout_status lo_call_solve(lo_call *call, const lightsout_puzzle *puzzle, lightsout_goal goal,
                               lightsout_result **result) {
    return solve(call, puzzle, goal, NULL, result);
}

lightsout_status lightsout_solve(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                 lightsout_result **result, lightsout_error *error) {
    lo_call call;
    lo_call_begin(&call, solver, error);
    lo_saving *saving = &call.solver->saving;
    lightsout_status status = solve(&call, puzzle, call.solver->goal, saving, result);
    lo_saving_finish(saving);
    return lo_call_end(&call, status);
}
