/* With equal states, the common state is one more unknown, like a free button that steps every
 * light. With mixed states that button would leave a small dial and a large one showing different
 * numbers. So it serves only to find a witness, and each common state is then solved for in turn.
 */
#include "solve/common_state.h"

#include "base/error.h"
#include "base/memory.h"

static lightsout_status wire_with_free_button(const lightsout_puzzle *puzzle, size_t *lights,
                                              lightsout_puzzle *wired, lightsout_error *error) {
    for (size_t light = 0; light < puzzle->lights; light++) {
        uint8_t start = (uint8_t)lo_layer_get(puzzle, LIGHTSOUT_START, light);
        uint8_t ignored = !lo_light_counts(puzzle, light);
        LO_TRY(lightsout_puzzle_set_trait(wired, LIGHTSOUT_LIGHT_STATES, light,
                                          lo_light_states(puzzle, light), error));
        LO_TRY(lightsout_puzzle_set(wired, LIGHTSOUT_START, light, 1, &start, error));
        LO_TRY(lightsout_puzzle_set(wired, LIGHTSOUT_IGNORED, light, 1, &ignored, error));
        lights[light] = light;
    }
    LO_TRY(lightsout_puzzle_add_button(wired, lights, puzzle->lights, error));
    for (size_t button = 0; button < puzzle->buttons; button++) {
        size_t count = lightsout_puzzle_reach(puzzle, button, lights, lo_max_reach(puzzle));
        LO_TRY(lightsout_puzzle_add_button(wired, lights, count, error));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status look_for_witness(lo_call *call, const lightsout_puzzle *puzzle,
                                         lightsout_result *result) {
    lightsout_error *error = call->control.error;
    lightsout_puzzle *wired = NULL;
    LO_TRY(lightsout_puzzle_new_wired(puzzle->lights, puzzle->states, &wired, error));
    size_t *lights = lo_alloc(lo_max(puzzle->lights, lo_max_reach(puzzle)), sizeof *lights);
    lightsout_status status =
        lights ? wire_with_free_button(puzzle, lights, wired, error) : lo_out_of_memory(error);
    if (status == LIGHTSOUT_OK) {
        status = lo_solve_mixed(call, wired, LIGHTSOUT_GOAL_ANY, NULL, result);
    }
    lo_free(lights);
    lightsout_puzzle_free(wired);
    return status;
}

/* The tie rule: at the first count that differs, forwards comes first, and then the smaller. */
static bool is_better(const lightsout_result *trial, const lightsout_result *best) {
    const lo_wide_list *ours = &trial->lists[LIGHTSOUT_COUNTS];
    const lo_wide_list *theirs = &best->lists[LIGHTSOUT_COUNTS];
    if (!ours->values || !theirs->values || trial->cost != best->cost) {
        return ours->values && (!theirs->values || trial->cost < best->cost);
    }
    size_t i = 0;
    while (i < ours->length && ours->values[i] == theirs->values[i]) {
        i++;
    }
    return i < ours->length && (uint64_t)ours->values[i] < (uint64_t)theirs->values[i];
}

/* `open_bound` is the least that a state which is not settled could cost. */
static lightsout_status try_state(lo_call *call, lightsout_puzzle *fixed, uint8_t state,
                                  lightsout_goal goal, lightsout_result *best,
                                  uint64_t *open_bound) {
    for (size_t light = 0; light < fixed->lights; light++) {
        uint8_t target = lo_light_counts(fixed, light) ? state : 0;
        LO_TRY(
            lightsout_puzzle_set(fixed, LIGHTSOUT_TARGET, light, 1, &target, call->control.error));
    }
    lightsout_result trial = {.timings = best->timings};
    lightsout_status status = lo_solve_mixed(call, fixed, goal, NULL, &trial);
    best->timings = trial.timings;
    if (status == LIGHTSOUT_STOPPED) {
        lo_result_clear(&trial, LIGHTSOUT_UNKNOWN);
        status = LIGHTSOUT_OK;
    }
    if (trial.outcome == LIGHTSOUT_FEASIBLE || trial.outcome == LIGHTSOUT_UNKNOWN ||
        trial.ties_open) {
        *open_bound = trial.lower_bound < *open_bound ? trial.lower_bound : *open_bound;
    }
    if (status == LIGHTSOUT_OK && is_better(&trial, best)) {
        lo_result_clear(best, LIGHTSOUT_UNKNOWN);
        *best = trial;
    } else {
        lo_result_clear(&trial, LIGHTSOUT_UNKNOWN);
    }
    return status;
}

lightsout_status lo_solve_for_common_state(lo_call *call, const lightsout_puzzle *puzzle,
                                           lightsout_goal goal, lightsout_result *result) {
    LO_TRY(look_for_witness(call, puzzle, result));
    if (result->outcome == LIGHTSOUT_IMPOSSIBLE) {
        return LIGHTSOUT_OK;
    }
    lo_result_clear(result, LIGHTSOUT_IMPOSSIBLE);
    size_t shared_states = puzzle->states;
    for (size_t light = 0; light < puzzle->lights; light++) {
        if (lo_light_counts(puzzle, light)) {
            shared_states = lo_min(shared_states, lo_light_states(puzzle, light));
        }
    }
    lightsout_puzzle *fixed = NULL;
    LO_TRY(lightsout_puzzle_copy(puzzle, &fixed, call->control.error));
    fixed->same = false;
    uint64_t open_bound = UINT64_MAX;
    lightsout_status status = LIGHTSOUT_OK;
    for (size_t state = 0; status == LIGHTSOUT_OK && state < shared_states; state++) {
        status = try_state(call, fixed, (uint8_t)state, goal, result, &open_bound);
    }
    lightsout_puzzle_free(fixed);
    LO_TRY(status);
    if (result->outcome == LIGHTSOUT_IMPOSSIBLE) {
        return open_bound == UINT64_MAX ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED;
    }
    result->ties_open = open_bound == result->cost;
    result->outcome = open_bound >= result->cost ? LIGHTSOUT_OPTIMAL : LIGHTSOUT_FEASIBLE;
    result->lower_bound = open_bound < result->cost ? open_bound : result->cost;
    return LIGHTSOUT_OK;
}
