/* Gives the second proof in check/fewest/ a solver's threads, time limit and cancellation. */
#include "check/fewest/audit.h"

#include "base/error.h"
#include "base/memory.h"
#include "solve/solver.h"

static lightsout_status find_cheaper(lo_control *control, const lightsout_puzzle *puzzle,
                                     lightsout_list list, const int64_t *values, size_t length,
                                     uint64_t *cheaper) {
    if (list == LIGHTSOUT_COUNTS) {
        return lo_audit_answer(puzzle, values, control, cheaper);
    }
    int64_t *counts = lo_alloc(puzzle->buttons, sizeof *counts);
    if (!counts) {
        return lo_out_of_memory(control->error);
    }
    for (size_t turn = 0; turn < length; turn++) {
        counts[values[turn]]++;
    }
    lightsout_status status = lo_audit_answer(puzzle, counts, control, cheaper);
    lo_free(counts);
    return status;
}

lightsout_status lightsout_check_fewest(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                        lightsout_list list, const int64_t *values, size_t length,
                                        bool *fewest, lightsout_error *error) {
    *fewest = false;
    size_t wrong = 0;
    LO_TRY(lightsout_check_presses(puzzle, list, values, length, &wrong, error));
    if (wrong > 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "these presses do not solve the puzzle");
    }
    lo_call call;
    lo_call_begin(&call, solver, error);
    uint64_t cheaper = UINT64_MAX;
    LO_TRY(lo_call_end(&call, find_cheaper(&call.control, puzzle, list, values, length, &cheaper)));
    *fewest = cheaper == UINT64_MAX;
    if (!*fewest && puzzle->rule != LIGHTSOUT_ANY_ORDER) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT,
                       "without the rule of order there is a cheaper solution, and this check does "
                       "not search through orders");
    }
    if (!*fewest) {
        lo_describe(error, 0, 0, "there is a solution that costs only %llu",
                    (unsigned long long)cheaper);
    }
    return LIGHTSOUT_OK;
}
