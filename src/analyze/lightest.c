/* The lightest quiet pattern: on the solved board, the cheapest solution that presses something. */
#include "base/error.h"
#include "model/result.h"
#include "solve/runner_up.h"

static lightsout_status make_solved(const lightsout_puzzle *puzzle, lightsout_puzzle **solved,
                                    lightsout_error *error) {
    LO_TRY(lightsout_puzzle_copy(puzzle, solved, error));
    (*solved)->rule = LIGHTSOUT_ANY_ORDER;
    LO_TRY(lightsout_puzzle_set_trait(*solved, LIGHTSOUT_MAX_PRESSES, LIGHTSOUT_EVERY, -1, error));
    LO_TRY(lightsout_puzzle_fill(*solved, LIGHTSOUT_START, 0, error));
    return lightsout_puzzle_fill(*solved, LIGHTSOUT_TARGET, 0, error);
}

lightsout_status lightsout_find_lightest(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                         lightsout_result **pattern, lightsout_error *error) {
    *pattern = NULL;
    lo_call call;
    lo_call_begin(&call, solver, error);
    lightsout_puzzle *solved = NULL;
    lightsout_status status = make_solved(puzzle, &solved, error);
    if (status == LIGHTSOUT_OK) {
        status = lo_call_runner_up(&call, solved, &(lightsout_result){0}, UINT64_MAX - 1,
                                   call.solver->settings.any_fewest, pattern);
    }
    lightsout_puzzle_free(solved);
    return lo_call_end(&call, status);
}
