#include "generate/rules.h"

#include "base/error.h"
#include "base/memory.h"
#include "model/result.h"
#include "reduce/equations.h"

/* No scramble presses one button more often than this. */
enum { MOST_REPEATS = 1 << 20 };

/* Makes each set of the union-find forest `leaders` a move, and sorts the buttons by move. */
static void list_moves(lo_rules *rules, uint32_t *leaders) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    uint32_t *move_of = leaders; /* a leader precedes its buttons, so it is renumbered first */
    for (size_t button = 0; button < puzzle->buttons; button++) {
        if (lo_can_press(puzzle, button)) {
            move_of[button] = leaders[button] == button ? (uint32_t)rules->move_count++
                                                        : move_of[leaders[button]];
            rules->starts[move_of[button]]++;
        }
    }
    for (size_t move = 0; move < rules->move_count; move++) {
        rules->starts[move + 1] += rules->starts[move];
    }
    for (size_t button = puzzle->buttons; button-- > 0;) {
        if (lo_can_press(puzzle, button)) {
            rules->buttons[--rules->starts[move_of[button]]] = (uint32_t)button;
        }
    }
}

/* With two states, for one, going backwards changes no cost, and nor does a limit of 1. */
static bool has_plain_counts(const lightsout_puzzle *puzzle) {
    for (size_t button = 0; lo_is_mechanism(puzzle) && button < puzzle->buttons; button++) {
        lo_press_range range = lo_range_of(puzzle, button);
        if ((range.both_ways && puzzle->states > 2) ||
            (range.limited && range.most < puzzle->states - 1)) {
            return false;
        }
    }
    return !lo_is_mixed(puzzle) && puzzle->rule == LIGHTSOUT_ANY_ORDER;
}

/* A whole period of presses changes nothing, so it can help only under a rule of order. */
static uint64_t useful_presses(const lo_rules *rules, size_t button, uint8_t *zeros) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    uint64_t period =
        puzzle->rule ? UINT64_MAX : lo_button_period(puzzle, button, rules->reach, zeros);
    return lo_presses_of_use(lo_range_of(puzzle, button), period);
}

static lightsout_status bound_moves(lo_rules *rules, lightsout_error *error) {
    uint8_t *zeros = NULL;
    if (!has_plain_counts(rules->puzzle)) {
        rules->most = lo_alloc(rules->move_count, sizeof *rules->most);
        zeros = rules->most ? lo_alloc(rules->puzzle->lights, 1) : NULL;
        if (!zeros) {
            return lo_out_of_memory(error);
        }
    }
    for (size_t move = 0; move < rules->move_count; move++) {
        uint64_t most = rules->puzzle->states - 1;
        if (rules->most) {
            most = useful_presses(rules, rules->buttons[rules->starts[move]], zeros);
            rules->most[move] = most < MOST_REPEATS ? (uint32_t)most : MOST_REPEATS;
        }
        if (most > MOST_REPEATS ||
            __builtin_add_overflow(rules->dearest, most * lo_move_cost(rules, move),
                                   &rules->dearest)) {
            rules->dearest = UINT64_MAX;
        }
    }
    lo_free(zeros);
    return LIGHTSOUT_OK;
}

lightsout_status lo_rules_init(lo_rules *rules, const lightsout_puzzle *puzzle,
                               const char *symmetry, lightsout_error *error) {
    LO_TRY(lo_is_plain(puzzle) ? LIGHTSOUT_OK : lo_check_reducible(puzzle, error));
    LO_TRY(lightsout_puzzle_copy(puzzle, &rules->puzzle, error));
    rules->reach = lo_alloc(lo_max_reach(puzzle), sizeof *rules->reach);
    rules->starts = lo_alloc(puzzle->buttons + 1, sizeof *rules->starts);
    rules->buttons = lo_alloc(puzzle->buttons, sizeof *rules->buttons);
    uint32_t *leaders = lo_alloc(puzzle->buttons, sizeof *leaders);
    if (!rules->reach || !rules->starts || !rules->buttons || !leaders) {
        lo_free(leaders);
        return lo_out_of_memory(error);
    }
    for (size_t button = 0; button < puzzle->buttons; button++) {
        leaders[button] = (uint32_t)button;
    }
    lightsout_status status =
        lo_symmetry_apply(rules, symmetry ? symmetry : "none", leaders, error);
    if (status == LIGHTSOUT_OK) {
        list_moves(rules, leaders);
        status = bound_moves(rules, error);
    }
    lo_free(leaders);
    return status;
}

void lo_rules_release(lo_rules *rules) {
    lightsout_puzzle_free(rules->puzzle);
    lo_free(rules->reach);
    lo_free(rules->starts);
    lo_free(rules->buttons);
    lo_free(rules->most);
}

uint64_t lo_move_cost(const lo_rules *rules, size_t move) {
    uint32_t first = rules->starts[move];
    return (uint64_t)(rules->starts[move + 1] - first) *
           lightsout_puzzle_cost(rules->puzzle, rules->buttons[first]);
}

void lo_move_add(const lo_rules *rules, size_t move, int32_t times, int32_t *counts) {
    for (size_t i = rules->starts[move]; i < rules->starts[move + 1]; i++) {
        counts[rules->buttons[i]] += times;
    }
}

unsigned lo_rules_endings(const lo_rules *rules) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    for (size_t light = 0; puzzle->same && light < puzzle->lights; light++) {
        if (lo_light_counts(puzzle, light)) {
            return lo_shared_states(puzzle);
        }
    }
    return 1;
}

/* Lights that do not count start off, so that two levels always differ where it matters. */
void lo_rules_lay(lo_rules *rules, const int32_t *counts, unsigned ending) {
    lightsout_puzzle *puzzle = rules->puzzle;
    lo_vector *start = &puzzle->layers[LIGHTSOUT_START];
    for (size_t light = 0; light < puzzle->lights; light++) {
        unsigned goal = puzzle->same ? ending : lo_layer_get(puzzle, LIGHTSOUT_TARGET, light);
        lo_vector_set(start, light, lo_light_counts(puzzle, light) ? goal : 0);
    }
    for (size_t button = 0; button < puzzle->buttons; button++) {
        size_t reached = counts[button] ? lo_reach(puzzle, button, rules->reach) : 0;
        for (size_t i = 0; i < reached; i++) {
            size_t light = rules->reach[i];
            if (lo_light_counts(puzzle, light)) {
                unsigned states = lo_light_states(puzzle, light);
                unsigned times = lo_forwards(counts[button], states);
                unsigned state = lo_vector_get(start, light);
                lo_vector_set(start, light,
                              state >= times ? state - times : state + states - times);
            }
        }
    }
}

lightsout_status lo_rules_solve(const lo_rules *rules, lo_call *call, lightsout_result **result) {
    /* The tie rule keeps boards distinct, and the same on every machine. */
    bool any_fewest = call->solver->settings.any_fewest;
    call->solver->settings.any_fewest = false;
    lightsout_status status = lo_call_solve(call, rules->puzzle, LIGHTSOUT_GOAL_CHEAPEST, result);
    call->solver->settings.any_fewest = any_fewest;
    LO_TRY(status);
    if (lightsout_result_ties_settled(*result) || (*result)->outcome == LIGHTSOUT_IMPOSSIBLE) {
        return LIGHTSOUT_OK;
    }
    lightsout_result_free(*result);
    *result = NULL;
    return lo_should_stop(&call->control)
               ? LIGHTSOUT_STOPPED
               : LO_FAIL(call->control.error, LIGHTSOUT_ERROR_LIMIT,
                         "this puzzle is too large to prove a par for; choose a smaller one");
}
