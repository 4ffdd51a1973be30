#include "generate/rules.h"

#include "base/error.h"
#include "base/memory.h"
#include "model/result.h"

/* Makes each set of the union-find forest `leaders` a move, and sorts the buttons by move. */
static void list_moves(lo_rules *rules, uint32_t *leaders) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    uint32_t *move_of = leaders; /* a leader precedes its buttons, so it is renumbered first */
    for (size_t button = 0; button < puzzle->buttons; button++) {
        if (lo_can_press(puzzle, button)) {
            move_of[button] = leaders[button] == button ? (uint32_t)rules->move_count++
                                                        : move_of[leaders[button]];
            rules->starts[move_of[button]]++;
            rules->dearest +=
                (uint64_t)lightsout_puzzle_cost(puzzle, button) * (puzzle->states - 1);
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

lightsout_status lo_rules_init(lo_rules *rules, const lightsout_puzzle *puzzle,
                               const char *symmetry, lightsout_error *error) {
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
    }
    lo_free(leaders);
    return status;
}

void lo_rules_release(lo_rules *rules) {
    lightsout_puzzle_free(rules->puzzle);
    lo_free(rules->reach);
    lo_free(rules->starts);
    lo_free(rules->buttons);
}

uint64_t lo_move_cost(const lo_rules *rules, size_t move) {
    uint32_t first = rules->starts[move];
    return (uint64_t)(rules->starts[move + 1] - first) *
           lightsout_puzzle_cost(rules->puzzle, rules->buttons[first]);
}

void lo_move_add(const lo_rules *rules, size_t move, unsigned times, lo_vector *counts) {
    for (size_t i = rules->starts[move]; i < rules->starts[move + 1]; i++) {
        size_t button = rules->buttons[i];
        lo_vector_set(counts, button, (lo_vector_get(counts, button) + times) % counts->states);
    }
}

unsigned lo_rules_endings(const lo_rules *rules) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    for (size_t light = 0; puzzle->same && light < puzzle->lights; light++) {
        if (lo_light_counts(puzzle, light)) {
            return puzzle->states;
        }
    }
    return 1;
}

/* Lights that do not count start off, so that two levels always differ where it matters. */
static void lay_board(lo_rules *rules, const lo_vector *counts, unsigned ending) {
    lightsout_puzzle *puzzle = rules->puzzle;
    lo_vector *start = &puzzle->layers[LIGHTSOUT_START];
    unsigned states = puzzle->states;
    for (size_t light = 0; light < puzzle->lights; light++) {
        unsigned goal = puzzle->same ? ending : lo_layer_get(puzzle, LIGHTSOUT_TARGET, light);
        lo_vector_set(start, light, lo_light_counts(puzzle, light) ? goal : 0);
    }
    for (size_t button = 0; button < puzzle->buttons; button++) {
        unsigned times = lo_vector_get(counts, button);
        size_t reached = times ? lo_reach(puzzle, button, rules->reach) : 0;
        for (size_t i = 0; i < reached; i++) {
            size_t light = rules->reach[i];
            if (lo_light_counts(puzzle, light)) {
                unsigned state = lo_vector_get(start, light);
                lo_vector_set(start, light,
                              state >= times ? state - times : state + states - times);
            }
        }
    }
}

lightsout_status lo_rules_solve(lo_rules *rules, lo_call *call, const lo_vector *counts,
                                unsigned ending, lightsout_result **result) {
    lay_board(rules, counts, ending);
    LO_TRY(lo_call_solve(call, rules->puzzle, LIGHTSOUT_GOAL_CHEAPEST, result));
    if ((*result)->outcome == LIGHTSOUT_OPTIMAL) {
        return LIGHTSOUT_OK;
    }
    lightsout_result_free(*result);
    *result = NULL;
    return lo_should_stop(&call->control)
               ? LIGHTSOUT_STOPPED
               : LO_FAIL(call->control.error, LIGHTSOUT_ERROR_LIMIT,
                         "this puzzle is too large to prove a par for; choose a smaller one");
}
