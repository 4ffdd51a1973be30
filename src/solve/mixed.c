#include "solve/mixed.h"

#include "base/error.h"
#include "model/uniform.h"
#include "solve/primes.h"

/* Turns the answer for a uniform puzzle into lists for the mixed one. */
static bool widen(const lightsout_puzzle *puzzle, lightsout_result *result) {
    if (result->witness.words) {
        unsigned modulus = result->witness.states;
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

static lightsout_status solve_as_uniform(lo_call *call, const lightsout_puzzle *puzzle,
                                         lightsout_goal goal, lo_saving *saving,
                                         lightsout_result *result) {
    lightsout_puzzle *uniform = NULL;
    lightsout_status status = lo_uniform_puzzle(puzzle, (unsigned)lo_common_period(puzzle),
                                                &uniform, call->control.error);
    status = status == LIGHTSOUT_OK ? lo_run_stages(call, uniform, goal, saving, result) : status;
    lightsout_puzzle_free(uniform);
    return status;
}

lightsout_status lo_solve_mixed(lo_call *call, const lightsout_puzzle *puzzle, lightsout_goal goal,
                                lo_saving *saving, lightsout_result *result) {
    LO_TRY(lo_common_period(puzzle) > LO_MAX_STATES
               ? lo_solve_by_primes(&call->control, puzzle, goal, result)
               : solve_as_uniform(call, puzzle, goal, saving, result));
    return widen(puzzle, result) ? LIGHTSOUT_OK : lo_out_of_memory(call->control.error);
}
