#include "cli/play/game.h"

#include "cli/play/field.h"
#include "i18n/translate.h"
#include "io/failure.h"

#include <stdlib.h>

static lightsout_status count_wrong(play_game *game, lightsout_error *error) {
    return lightsout_check_presses(game->board, LIGHTSOUT_ORDER, NULL, 0, &game->wrong, error);
}

uint64_t play_game_plan_cost(const play_game *game) {
    uint64_t cost = 0;
    for (size_t button = 0; button < lightsout_puzzle_buttons(game->board); button++) {
        cost += (uint64_t)llabs(game->plan[button]) * lightsout_puzzle_cost(game->board, button);
    }
    return cost;
}

/* Keeps the old plan unless the new one is better, so that unproven hints cannot go in circles. */
static bool beats_plan(const play_game *game, const lightsout_result *result) {
    size_t wrong = lightsout_result_wrong(result);
    return !game->has_plan || wrong < game->plan_wrong ||
           (wrong == game->plan_wrong && lightsout_result_cost(result) < play_game_plan_cost(game));
}

static int64_t rule_of(const play_game *game) {
    return lightsout_puzzle_trait(game->board, LIGHTSOUT_RULE, LIGHTSOUT_EVERY);
}

int play_game_wanted_state(const play_game *game) {
    int64_t rule = rule_of(game);
    if (rule == LIGHTSOUT_ALTERNATING) {
        return game->move_count % 2 == 0;
    }
    return rule == LIGHTSOUT_ANY_ORDER ? -1 : rule == LIGHTSOUT_LIT_ONLY;
}

static lightsout_status invert(lightsout_puzzle *puzzle, lightsout_layer layer,
                               lightsout_error *error) {
    for (size_t light = 0; light < lightsout_puzzle_lights(puzzle); light++) {
        uint8_t other = !play_value(puzzle, layer, light);
        if (!play_value(puzzle, LIGHTSOUT_HOLES, light)) {
            IO_CHECK(lightsout_puzzle_set(puzzle, layer, light, 1, &other, error));
        }
    }
    return LIGHTSOUT_OK;
}

/* Not every mechanism has a nearest board. */
static lightsout_status solve(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                              lightsout_result **result, lightsout_error *error) {
    lightsout_solver_set_goal(solver, LIGHTSOUT_GOAL_NEAREST);
    lightsout_status status = lightsout_solve(solver, puzzle, result, error);
    if (status != LIGHTSOUT_ERROR_ARGUMENT) {
        return status;
    }
    lightsout_solver_set_goal(solver, LIGHTSOUT_GOAL_CHEAPEST);
    return lightsout_solve(solver, puzzle, result, error);
}

/* The solver's alternating play starts with a lit light. On the other turn, it gets the same game
 * with on and off swapped. */
static lightsout_status solve_from_here(const play_game *game, lightsout_solver *solver,
                                        lightsout_result **result, lightsout_error *error) {
    if (rule_of(game) != LIGHTSOUT_ALTERNATING || play_game_wanted_state(game) == 1) {
        return solve(solver, game->board, result, error);
    }
    lightsout_puzzle *swapped = NULL;
    lightsout_status status = lightsout_puzzle_copy(game->board, &swapped, error);
    status = status == LIGHTSOUT_OK ? invert(swapped, LIGHTSOUT_START, error) : status;
    status = status == LIGHTSOUT_OK ? invert(swapped, LIGHTSOUT_TARGET, error) : status;
    status = status == LIGHTSOUT_OK ? solve(solver, swapped, result, error) : status;
    lightsout_puzzle_free(swapped);
    return status;
}

static lightsout_status adopt(play_game *game, const lightsout_result *result,
                              lightsout_error *error) {
    if (io_has_rule(game->board)) {
        size_t steps = (size_t)lightsout_result_presses(result);
        free(game->order);
        game->order = calloc(steps + 1, sizeof *game->order);
        if (!game->order) {
            return io_out_of_memory(error);
        }
        lightsout_result_list(result, LIGHTSOUT_ORDER, 0, steps, game->order);
        game->order[steps] = -1;
        game->order_done = 0;
    }
    lightsout_result_list(result, LIGHTSOUT_COUNTS, 0, SIZE_MAX, game->plan);
    game->plan_wrong = lightsout_result_wrong(result);
    game->has_plan = true;
    game->plan_proven = lightsout_result_outcome(result) == LIGHTSOUT_OPTIMAL;
    game->impossible = game->plan_wrong > 0;
    return LIGHTSOUT_OK;
}

static lightsout_status make_plan(play_game *game, lightsout_solver *solver,
                                  lightsout_error *error) {
    lightsout_result *result = NULL;
    IO_CHECK(solve_from_here(game, solver, &result, error));
    lightsout_outcome outcome = lightsout_result_outcome(result);
    game->stuck = outcome == LIGHTSOUT_IMPOSSIBLE;
    bool better =
        outcome == LIGHTSOUT_OPTIMAL || (outcome == LIGHTSOUT_FEASIBLE && beats_plan(game, result));
    lightsout_status status = better ? adopt(game, result, error) : LIGHTSOUT_OK;
    lightsout_result_free(result);
    return status;
}

lightsout_status play_game_start(play_game *game, const lightsout_puzzle *level,
                                 lightsout_solver *solver, lightsout_error *error) {
    game->plan = calloc(lightsout_puzzle_buttons(level) + 1, sizeof *game->plan);
    lightsout_status status =
        game->plan ? lightsout_puzzle_copy(level, &game->board, error) : io_out_of_memory(error);
    if (status == LIGHTSOUT_OK) {
        status = make_plan(game, solver, error);
    }
    if (status != LIGHTSOUT_OK) {
        return status;
    }
    game->par = game->has_plan ? (int64_t)play_game_plan_cost(game) : -1;
    game->par_proven = game->plan_proven;
    game->hopeless = game->stuck;
    return count_wrong(game, error);
}

void play_game_release(play_game *game) {
    lightsout_puzzle_free(game->board);
    free(game->moves);
    free(game->plan);
    free(game->order);
    *game = (play_game){0};
}

const char *play_game_refusal(const play_game *game, play_move move) {
    const lightsout_puzzle *board = game->board;
    int wanted = play_game_wanted_state(game);
    if (move.button == SIZE_MAX) {
        return _("That cannot be pressed.");
    }
    if (move.direction < 0 && !lightsout_puzzle_trait(board, LIGHTSOUT_BOTH_WAYS, move.button)) {
        return _("That cannot be pressed backwards.");
    }
    if (lightsout_puzzle_trait(board, LIGHTSOUT_MAX_PRESSES, move.button) == 0) {
        return _("That has no presses left.");
    }
    if (wanted >= 0 && play_value(board, LIGHTSOUT_START, move.button) != (unsigned)wanted) {
        return wanted ? _("Only a light that is on can be pressed now.")
                      : _("Only a light that is off can be pressed now.");
    }
    return NULL;
}

/* What is left of a cheapest plan after one of its own moves is a cheapest plan too. After another
 * move, plain switches still reach the same end by the difference. A mechanism may not. */
static void update_plan(play_game *game, play_move move, bool undoing) {
    int64_t *count = &game->plan[move.button];
    bool planned = game->has_plan && *count * move.direction > 0 && !undoing &&
                   (!game->order || game->order[game->order_done] == (int64_t)move.button);
    game->plan_proven = game->plan_proven && planned;
    game->order_done += planned;
    *count -= move.direction;
    if (io_is_mechanism(game->board)) {
        game->has_plan = planned;
    } else {
        int64_t states = lightsout_puzzle_states(game->board);
        *count = (*count + states) % states;
    }
}

/* A press in either direction uses up one of a limit. */
static lightsout_status apply(play_game *game, play_move move, bool undoing,
                              lightsout_error *error) {
    int64_t left = lightsout_puzzle_trait(game->board, LIGHTSOUT_MAX_PRESSES, move.button);
    if (left >= 0) {
        IO_CHECK(lightsout_puzzle_set_trait(game->board, LIGHTSOUT_MAX_PRESSES, move.button,
                                            undoing ? left + 1 : left - 1, error));
    }
    move.direction *= undoing ? -1 : 1;
    update_plan(game, move, undoing);
    game->stuck = game->stuck && (!undoing || game->hopeless);
    return lightsout_puzzle_turn(game->board, move.button, move.direction, error);
}

lightsout_status play_game_press(play_game *game, play_move move, lightsout_error *error) {
    if (game->move_count == game->move_capacity) {
        size_t capacity = 2 * game->move_capacity + 64;
        play_move *moves = realloc(game->moves, capacity * sizeof *moves);
        if (!moves) {
            return io_out_of_memory(error);
        }
        game->moves = moves;
        game->move_capacity = capacity;
    }
    game->moves[game->move_count++] = move;
    game->spent += lightsout_puzzle_cost(game->board, move.button);
    IO_CHECK(apply(game, move, false, error));
    return count_wrong(game, error);
}

lightsout_status play_game_undo(play_game *game, size_t count, lightsout_error *error) {
    for (; count > 0 && game->move_count > 0; count--) {
        play_move move = game->moves[--game->move_count];
        game->spent -= lightsout_puzzle_cost(game->board, move.button);
        IO_CHECK(apply(game, move, true, error));
    }
    return count_wrong(game, error);
}

lightsout_status play_game_hint(play_game *game, lightsout_solver *solver, play_move *move,
                                lightsout_error *error) {
    *move = (play_move){SIZE_MAX, 1};
    if (!game->plan_proven && !game->stuck) {
        IO_CHECK(make_plan(game, solver, error));
    }
    for (size_t i = lightsout_puzzle_buttons(game->board); game->has_plan && i-- > 0;) {
        if (game->order ? game->order[game->order_done] == (int64_t)i : game->plan[i] != 0) {
            *move = (play_move){i, game->plan[i] < 0 ? -1 : 1};
        }
    }
    return LIGHTSOUT_OK;
}

bool play_game_is_won(const play_game *game) {
    return game->wrong == 0 || (game->par_proven && game->wrong == game->plan_wrong);
}
