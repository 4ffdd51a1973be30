#include "solve/mechanism.h"

#include "base/error.h"
#include "model/uniform.h"
#include "order/order.h"
#include "solve/common_state.h"
#include "solve/mixed.h"

static lightsout_status check_goal(const lightsout_puzzle *puzzle, lightsout_goal goal,
                                   lightsout_error *error) {
    if (goal != LIGHTSOUT_GOAL_NEAREST) {
        return LIGHTSOUT_OK;
    }
    if (puzzle->rule != LIGHTSOUT_ANY_ORDER ||
        lightsout_puzzle_trait(puzzle, LIGHTSOUT_MAX_PRESSES, LIGHTSOUT_EVERY) != -1) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "the nearest board is not supported together with a limit on presses or a "
                       "rule of order");
    }
    if (lo_is_mixed(puzzle) && !lo_has_uniform_shape(puzzle)) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "with mixed states, the nearest board needs a fixed target, and states "
                       "that all divide one number up to %d",
                       LO_MAX_STATES);
    }
    return LIGHTSOUT_OK;
}

/* The puzzle without its rule gives a witness, or else a bound. */
static lightsout_status solve_in_order(lo_call *call, const lightsout_puzzle *puzzle,
                                       lightsout_goal goal, lo_saving *saving,
                                       lightsout_result *result) {
    lo_control *control = &call->control;
    lightsout_status status = lo_run_stages(call, puzzle, goal, saving, result);
    if (status != LIGHTSOUT_OK || result->outcome == LIGHTSOUT_IMPOSSIBLE) {
        return status;
    }
    const lo_span *kernel = NULL;
    status = lo_system_kernel(call->solver->system, control, &kernel);
    if (status != LIGHTSOUT_STOPPED && status != LIGHTSOUT_ERROR_LIMIT) {
        LO_TRY(status);
    }
    return lo_find_order(puzzle, kernel, goal, control, result);
}

/* That a search found nothing within the limits or the rule cannot be replayed. */
static lightsout_status replay(const lightsout_puzzle *puzzle, const lightsout_result *result,
                               lightsout_error *error) {
    bool holds = true;
    lightsout_status status = LIGHTSOUT_OK;
    const lo_wide_list *weights = &result->lists[LIGHTSOUT_WEIGHTS];
    if (weights->values) {
        status = lightsout_check_weights(puzzle, weights->values, weights->length, result->modulus,
                                         &holds, error);
    } else if (result->outcome != LIGHTSOUT_IMPOSSIBLE) {
        lightsout_list kind = puzzle->rule ? LIGHTSOUT_ORDER : LIGHTSOUT_COUNTS;
        size_t wrong = 0;
        status = lightsout_check_presses(puzzle, kind, result->lists[kind].values,
                                         result->lists[kind].length, &wrong, error);
        holds = wrong == result->wrong && result->lower_bound <= result->cost;
    }
    if (status == LIGHTSOUT_ERROR_MEMORY) {
        return status;
    }
    return holds && status == LIGHTSOUT_OK ? LIGHTSOUT_OK : lo_failed_check(error);
}

lightsout_status lo_solve_mechanism(lo_call *call, const lightsout_puzzle *puzzle,
                                    lightsout_goal goal, lo_saving *saving,
                                    lightsout_result *result) {
    lightsout_error *error = call->control.error;
    LO_TRY(lo_check_rule(puzzle, puzzle->rule, error));
    LO_TRY(check_goal(puzzle, goal, error));
    if (puzzle->rule != LIGHTSOUT_ANY_ORDER) {
        LO_TRY(solve_in_order(call, puzzle, goal, saving, result));
    } else if (!lo_is_mixed(puzzle)) {
        LO_TRY(lo_run_stages(call, puzzle, goal, saving, result));
    } else {
        LO_TRY(puzzle->same ? lo_solve_for_common_state(call, puzzle, goal, result)
                            : lo_solve_mixed(call, puzzle, goal, saving, result));
    }
    return replay(puzzle, result, error);
}
