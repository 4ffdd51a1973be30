#include "cli/play/game.h"

#include "io/failure.h"

#include <stdlib.h>

static lightsout_status count_wrong(play_game *game, lightsout_error *error) {
    return lightsout_check_solution(game->board, game->no_presses,
                                    lightsout_puzzle_buttons(game->board), &game->wrong, error);
}

uint64_t play_game_plan_cost(const play_game *game) {
    uint64_t cost = 0;
    for (size_t button = 0; button < lightsout_puzzle_buttons(game->board); button++) {
        cost += (uint64_t)game->plan[button] * lightsout_puzzle_cost(game->board, button);
    }
    return cost;
}

/* Keeps the old plan unless the new one is better, so that unproven hints cannot go in circles. */
static bool beats_plan(const play_game *game, const lightsout_result *result) {
    size_t wrong = lightsout_result_wrong(result);
    return !game->has_plan || wrong < game->plan_wrong ||
           (wrong == game->plan_wrong && lightsout_result_cost(result) < play_game_plan_cost(game));
}

static lightsout_status make_plan(play_game *game, lightsout_solver *solver,
                                  lightsout_error *error) {
    lightsout_result *result = NULL;
    lightsout_solver_set_goal(solver, LIGHTSOUT_GOAL_NEAREST);
    lightsout_status status = lightsout_solve(solver, game->board, &result, error);
    if (status != LIGHTSOUT_OK) {
        return status;
    }
    lightsout_outcome outcome = lightsout_result_outcome(result);
    if (outcome == LIGHTSOUT_OPTIMAL ||
        (outcome == LIGHTSOUT_FEASIBLE && beats_plan(game, result))) {
        lightsout_result_solution(result, 0, lightsout_puzzle_buttons(game->board), game->plan);
        game->plan_wrong = lightsout_result_wrong(result);
        game->has_plan = true;
        game->plan_proven = outcome == LIGHTSOUT_OPTIMAL;
        game->impossible = game->plan_wrong > 0;
    }
    lightsout_result_free(result);
    return LIGHTSOUT_OK;
}

lightsout_status play_game_start(play_game *game, const lightsout_puzzle *level,
                                 lightsout_solver *solver, lightsout_error *error) {
    game->plan = calloc(lightsout_puzzle_buttons(level) + 1, 1);
    game->no_presses = calloc(lightsout_puzzle_buttons(level) + 1, 1);
    lightsout_status status = game->plan && game->no_presses
                                  ? lightsout_puzzle_copy(level, &game->board, error)
                                  : io_out_of_memory(error);
    if (status == LIGHTSOUT_OK) {
        status = make_plan(game, solver, error);
    }
    if (status != LIGHTSOUT_OK) {
        return status;
    }
    game->par = game->has_plan ? (int64_t)play_game_plan_cost(game) : -1;
    game->par_proven = game->plan_proven;
    return count_wrong(game, error);
}

void play_game_release(play_game *game) {
    lightsout_puzzle_free(game->board);
    free(game->moves);
    free(game->plan);
    free(game->no_presses);
    *game = (play_game){0};
}

/* The plan less these presses still leads to the same end. If they were part of a cheapest plan,
 * the rest is a cheapest plan too. */
static lightsout_status apply(play_game *game, size_t button, unsigned times,
                              lightsout_error *error) {
    unsigned states = lightsout_puzzle_states(game->board);
    game->plan_proven = game->plan_proven && game->plan[button] >= times;
    game->plan[button] = (uint8_t)((game->plan[button] + states - times) % states);
    return lightsout_puzzle_press(game->board, button, times, error);
}

lightsout_status play_game_press(play_game *game, size_t button, lightsout_error *error) {
    if (game->move_count == game->move_capacity) {
        size_t capacity = 2 * game->move_capacity + 64;
        size_t *moves = realloc(game->moves, capacity * sizeof *moves);
        if (!moves) {
            return io_out_of_memory(error);
        }
        game->moves = moves;
        game->move_capacity = capacity;
    }
    game->moves[game->move_count++] = button;
    game->spent += lightsout_puzzle_cost(game->board, button);
    lightsout_status status = apply(game, button, 1, error);
    return status == LIGHTSOUT_OK ? count_wrong(game, error) : status;
}

lightsout_status play_game_undo(play_game *game, size_t count, lightsout_error *error) {
    lightsout_status status = LIGHTSOUT_OK;
    for (; count > 0 && game->move_count > 0 && status == LIGHTSOUT_OK; count--) {
        size_t button = game->moves[--game->move_count];
        game->spent -= lightsout_puzzle_cost(game->board, button);
        status = apply(game, button, lightsout_puzzle_states(game->board) - 1, error);
    }
    return status == LIGHTSOUT_OK ? count_wrong(game, error) : status;
}

lightsout_status play_game_hint(play_game *game, lightsout_solver *solver, size_t *button,
                                lightsout_error *error) {
    lightsout_status status = game->plan_proven ? LIGHTSOUT_OK : make_plan(game, solver, error);
    *button = SIZE_MAX;
    for (size_t i = lightsout_puzzle_buttons(game->board); game->has_plan && i-- > 0;) {
        *button = game->plan[i] ? i : *button;
    }
    return status;
}

bool play_game_is_won(const play_game *game) {
    return game->wrong == 0 || (game->par_proven && game->wrong == game->plan_wrong);
}
