#include "solve/runner_up.h"

#include "base/error.h"
#include "check/check.h"
#include "model/effect.h"
#include "model/uniform.h"
#include "search/others.h"
#include "search/span/places.h"
#include "solve/quiet.h"
#include "solve/solve.h"
#include "solve/stages.h"

typedef struct {
    const lightsout_puzzle *puzzle;
    const lightsout_result *given;
    uint64_t most;
    bool any_tie;
    lightsout_puzzle *uniform; /* where the states are mixed */
    lo_span quiet;
    uint32_t *entries; /* of the tariff, or NULL */
    lightsout_result *result;
} rematch;

static lightsout_status report_other(rematch *self, const lightsout_puzzle *searched,
                                     const lo_search *search) {
    lightsout_result *result = self->result;
    lightsout_error *error = search->control->error;
    if (result->cost == UINT64_MAX) {
        lo_result_clear(result, search->proven ? LIGHTSOUT_IMPOSSIBLE : LIGHTSOUT_UNKNOWN);
        return LIGHTSOUT_OK;
    }
    result->lower_bound = search->lower_bound;
    result->outcome = result->lower_bound < result->cost ? LIGHTSOUT_FEASIBLE : LIGHTSOUT_OPTIMAL;
    result->ties_open = !search->proven || search->any_tie;
    size_t wrong = 0;
    LO_TRY(lo_check_solution(searched, &result->solution, &wrong, error));
    LO_TRY(wrong > 0 ? lo_failed_check(error) : lo_count_presses(searched, search, result));
    if (self->uniform) {
        lo_vector_release(&result->solution);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status search_others(rematch *self, lo_call *call) {
    const lightsout_puzzle *puzzle = self->puzzle;
    lo_control *control = &call->control;
    LO_TRY(lo_check_listable(puzzle, control->error));
    if (lo_is_mixed(puzzle)) {
        LO_TRY(lo_uniform_puzzle(puzzle, (unsigned)lo_common_period(puzzle), &self->uniform,
                                 control->error));
    }
    const lightsout_puzzle *searched = self->uniform ? self->uniform : puzzle;
    lo_system *system = NULL;
    LO_TRY(lo_call_system(call, searched, &system));
    LO_TRY(lo_copy_quiet(puzzle, system, control, &self->quiet));
    lo_search search = {.any_tie = self->any_tie,
                        .grid_width = lo_grid_width(&(lo_search){.puzzle = puzzle}),
                        .enough = self->most + 1,
                        .kernel = &self->quiet,
                        .control = control,
                        .solution = &self->result->solution,
                        .lower_bound = self->given->cost};
    LO_TRY(lo_tariff_init(&search.tariff, searched, &self->entries, control->error));
    search.costs = self->entries ? self->entries : searched->costs;
    if (!lo_vector_init(search.solution, puzzle->buttons, searched->states)) {
        return lo_out_of_memory(control->error);
    }
    for (size_t button = 0; self->given->cost > 0 && button < puzzle->buttons; button++) {
        lo_vector_set(search.solution, button,
                      lo_forwards(lo_result_count(self->given, button), searched->states));
    }
    LO_TRY(lo_find_cheapest_other(&search, &self->result->cost));
    return report_other(self, searched, &search);
}

lightsout_status lo_call_runner_up(lo_call *call, const lightsout_puzzle *puzzle,
                                   const lightsout_result *given, uint64_t most, bool any_tie,
                                   lightsout_result **result) {
    if (!(*result = lo_alloc(1, sizeof **result))) {
        return lo_out_of_memory(call->control.error);
    }
    rematch self = {
        .puzzle = puzzle, .given = given, .most = most, .any_tie = any_tie, .result = *result};
    lightsout_status status = search_others(&self, call);
    lightsout_puzzle_free(self.uniform);
    lo_span_release(&self.quiet);
    lo_free(self.entries);
    return lo_close_result(status, result);
}
