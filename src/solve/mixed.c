#include "solve/mixed.h"

#include "base/error.h"
#include "model/uniform.h"

/* Turns the answer for the uniform puzzle into lists for the mixed one. */
static bool widen(const lightsout_puzzle *puzzle, unsigned modulus, lightsout_result *result) {
    if (result->witness.words) {
        int64_t *weights = lo_result_new_list(result, LIGHTSOUT_WEIGHTS, puzzle->lights);
        for (size_t light = 0; weights && light < puzzle->lights; light++) {
            weights[light] = lo_vector_get(&result->witness, light) *
                             lo_uniform_scale(puzzle, light, modulus) % modulus;
        }
        result->modulus = modulus;
        lo_vector_release(&result->witness);
        return weights != NULL;
    }
    lo_vector_release(&result->solution);
    return true;
}

lightsout_status lo_solve_mixed(lo_call *call, const lightsout_puzzle *puzzle, lightsout_goal goal,
                                lo_saving *saving, lightsout_result *result) {
    lightsout_error *error = call->control.error;
    uint64_t period = lo_common_period(puzzle);
    if (period > LO_MAX_STATES) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT, "these states are not supported");
    }
    lightsout_puzzle *uniform = NULL;
    lightsout_status status = lo_uniform_puzzle(puzzle, (unsigned)period, &uniform, error);
    status = status == LIGHTSOUT_OK ? lo_run_stages(call, uniform, goal, saving, result) : status;
    lightsout_puzzle_free(uniform);
    LO_TRY(status);
    return widen(puzzle, (unsigned)period, result) ? LIGHTSOUT_OK : lo_out_of_memory(error);
}
