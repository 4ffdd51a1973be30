/* A case, in the engine's terms. */
#include "judge/problems/input.h"

#include <stdlib.h>

static lightsout_status lock_border(lightsout_puzzle *puzzle, judge_size size,
                                    lightsout_error *error) {
    uint8_t *locked = judge_zeroed(judge_cells(size), 1);
    for (size_t row = 0; row < size.rows; row++) {
        for (size_t col = 0; col < size.cols; col++) {
            locked[row * size.cols + col] =
                row == 0 || col == 0 || row + 1 == size.rows || col + 1 == size.cols;
        }
    }
    lightsout_status status =
        lightsout_puzzle_set(puzzle, LIGHTSOUT_LOCKED, 0, judge_cells(size), locked, error);
    free(locked);
    return status;
}

static lightsout_status new_grid(const judge_case *item, lightsout_puzzle **puzzle,
                                 lightsout_error *error) {
    judge_moves moves = item->problem->moves;
    lightsout_status status = lightsout_puzzle_new_grid(item->size.rows, item->size.cols,
                                                        judge_states(item->problem), puzzle, error);
    if (status == LIGHTSOUT_OK && moves != JUDGE_PLUS) {
        const char *pattern = moves == JUDGE_CROSS ? "rowcol" : "king";
        status = lightsout_puzzle_set_pattern(*puzzle, pattern, error);
    }
    if (status == LIGHTSOUT_OK && moves == JUDGE_BLOCKS) {
        status = lock_border(*puzzle, item->size, error);
    }
    return status;
}

/* Lists the lights of a button. False past the last button. */
static bool list_reach(const judge_case *item, size_t button, size_t *lights, size_t *count) {
    const judge_problem *problem = item->problem;
    size_t side = item->size.cols;
    *count = 0;
    if (problem->moves == JUDGE_LISTED) {
        for (const char *letter = problem->listed[button]; letter && *letter; letter++) {
            lights[(*count)++] = (size_t)(*letter - 'A');
        }
        return problem->listed[button] != NULL;
    }
    if (problem->moves == JUDGE_LINES) {
        for (size_t i = 0; i < side; i++) {
            lights[(*count)++] = button < side ? button * side + i : i * side + button - side;
        }
        return button < 2 * side;
    }
    for (uint64_t rest = button < item->buttons ? item->wires[button] : 0; rest; rest &= rest - 1) {
        lights[(*count)++] = (size_t)__builtin_ctzll(rest);
    }
    return button < item->buttons;
}

static lightsout_status new_wired(const judge_case *item, lightsout_puzzle **puzzle,
                                  lightsout_error *error) {
    size_t lights[JUDGE_MAX_WIRED];
    size_t count = 0;
    lightsout_status status = lightsout_puzzle_new_wired(
        judge_cells(item->size), judge_states(item->problem), puzzle, error);
    for (size_t i = 0; status == LIGHTSOUT_OK && list_reach(item, i, lights, &count); i++) {
        status = lightsout_puzzle_add_button(*puzzle, lights, count, error);
    }
    if (status == LIGHTSOUT_OK && item->size.rows > 1) {
        status = lightsout_puzzle_set_layout(*puzzle, item->size.rows, item->size.cols, error);
    }
    return status;
}

static lightsout_status set_states(const judge_case *item, lightsout_puzzle *puzzle,
                                   lightsout_error *error) {
    const judge_problem *problem = item->problem;
    size_t cells = judge_cells(item->size);
    lightsout_layer layer = problem->board_is_target ? LIGHTSOUT_TARGET : LIGHTSOUT_START;
    lightsout_puzzle_set_same(puzzle, problem->any_one_state);
    lightsout_status status = lightsout_puzzle_set(puzzle, layer, 0, cells, item->board, error);
    if (status == LIGHTSOUT_OK && item->target) {
        status = lightsout_puzzle_set(puzzle, LIGHTSOUT_TARGET, 0, cells, item->target, error);
    }
    if (status == LIGHTSOUT_OK && problem->goal != 0) {
        status = lightsout_puzzle_fill(puzzle, LIGHTSOUT_TARGET, problem->goal, error);
    }
    return status;
}

lightsout_status judge_case_puzzle(const judge_case *item, lightsout_puzzle **puzzle,
                                   lightsout_error *error) {
    bool is_grid = judge_moves_are_cells(item->problem);
    lightsout_status status = (is_grid ? new_grid : new_wired)(item, puzzle, error);
    if (status == LIGHTSOUT_OK) {
        status = set_states(item, *puzzle, error);
    }
    if (status != LIGHTSOUT_OK) {
        lightsout_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    return status;
}

lightsout_status judge_case_lamps(const judge_case *item, lightsout_lamps **lamps,
                                  lightsout_error *error) {
    size_t cols = item->size.cols;
    uint8_t *lit = judge_zeroed(cols, 1);
    lightsout_status status = lightsout_lamps_new(cols, lamps, error);
    for (size_t row = 0; status == LIGHTSOUT_OK && row < item->size.rows; row++) {
        const uint8_t *cells = item->board + row * cols;
        uint8_t invert = item->problem->question == JUDGE_UNIFORM_ROWS && cells[0] == 0;
        for (size_t col = 0; col < cols; col++) {
            lit[col] = cells[col] ^ invert;
        }
        status = lightsout_lamps_add_row(*lamps, lit, error);
    }
    free(lit);
    if (status != LIGHTSOUT_OK) {
        lightsout_lamps_free(*lamps);
        *lamps = NULL;
    }
    return status;
}
