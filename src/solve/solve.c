#include "solve/solve.h"

#include "base/error.h"
#include "base/memory.h"
#include "solve/mechanism.h"

lightsout_status lo_close_result(lightsout_status status, lightsout_result **result) {
    if (status == LIGHTSOUT_STOPPED) {
        lo_result_clear(*result, LIGHTSOUT_UNKNOWN);
        return LIGHTSOUT_OK;
    }
    if (status != LIGHTSOUT_OK) {
        lightsout_result_free(*result);
        *result = NULL;
    }
    return status;
}

static lightsout_status solve(lo_call *call, const lightsout_puzzle *puzzle, lightsout_goal goal,
                              lo_saving *saving, lightsout_result **result) {
    *result = lo_alloc(1, sizeof **result);
    if (!*result) {
        return lo_out_of_memory(call->control.error);
    }
    (*result)->timings.lap_start = lo_now();
    lightsout_status status = (lo_is_mechanism(puzzle) ? lo_solve_mechanism : lo_run_stages)(
        call, puzzle, goal, saving, *result);
    return lo_close_result(status, result);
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
