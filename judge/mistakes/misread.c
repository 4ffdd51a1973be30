#include "judge/mistakes/algorithms.h"

#include <string.h>

static void misread_cells(judge_case *item, uint32_t slips) {
    size_t cells = judge_cells(item->size);
    for (size_t i = 0; i < cells; i++) {
        unsigned state = item->board[i];
        item->board[i] = (uint8_t)(slips & READ_INVERTED     ? !state
                                   : slips & READ_TURNS_BACK ? -state % 4
                                   : slips & READ_ALL_ON     ? 1
                                   : slips & READ_ALL_OFF    ? 0
                                                             : state);
    }
    if (slips & READ_NO_TARGET) {
        memset(item->target, 0, cells);
    }
}

static void misread_wires(judge_case *item, uint32_t slips) {
    uint64_t given[JUDGE_MAX_WIRED];
    memcpy(given, item->wires, sizeof given);
    for (size_t from = 0; from < item->buttons; from++) {
        item->wires[from] = slips & READ_REVERSED ? 0 : given[from];
        for (size_t to = 0; to < item->buttons && slips & (READ_REVERSED | READ_TWO_WAY); to++) {
            item->wires[from] |= (given[to] >> from & 1) << to;
        }
        item->wires[from] &= ~((uint64_t) !!(slips & READ_NOT_ITSELF) << from);
    }
}

static void misread_task(judge_problem *problem, uint32_t slips) {
    if (slips & READ_ONE_GOAL) {
        problem->any_one_state = false;
        problem->goal = !!(slips & READ_OTHER_GOAL);
    }
    problem->max_answer -= !!(slips & READ_STRICT_BOUND);
    problem->max_answer = slips & READ_NO_BOUND ? 0 : problem->max_answer;
}

static size_t fewest_tails(const judge_case *item, bool by_rows) {
    size_t side = item->size.cols;
    size_t left = 0;
    for (size_t line = 0; line < side; line++) {
        size_t tails = 0;
        for (size_t i = 0; i < side; i++) {
            tails += item->board[by_rows ? line * side + i : i * side + line];
        }
        left += judge_min(tails, side - tails);
    }
    return left;
}

/* A block's button is its middle cell. */
static void leave_out(const judge_case *item, uint32_t slips, lightsout_puzzle *puzzle) {
    const uint8_t yes = 1;
    judge_size size = item->size;
    for (size_t i = 0; i < judge_cells(size); i++) {
        bool far = i / size.cols + 2 >= size.rows || i % size.cols + 2 >= size.cols;
        if (far && slips & READ_NO_LAST_BLOCKS) {
            lightsout_puzzle_set(puzzle, LIGHTSOUT_LOCKED, i, 1, &yes, NULL);
        }
        if (far && slips & READ_NO_FAR_EDGES) {
            lightsout_puzzle_set(puzzle, LIGHTSOUT_IGNORED, i, 1, &yes, NULL);
        }
    }
}

static lightsout_status solve(const judge_engine *engine, judge_case *item, uint32_t slips) {
    if (slips & (READ_NO_ROW_MOVES | READ_NO_COLUMN_MOVES)) {
        size_t left = fewest_tails(item, slips & READ_NO_COLUMN_MOVES);
        item->answer = (judge_answer){.possible = true, .value = left};
        return LIGHTSOUT_OK;
    }
    if (!(slips & (READ_NO_LAST_BLOCKS | READ_NO_FAR_EDGES))) {
        return judge_solve_case(engine, item);
    }
    lightsout_puzzle *puzzle = NULL;
    lightsout_status status = judge_case_puzzle(item, &puzzle, engine->error);
    if (status == LIGHTSOUT_OK) {
        leave_out(item, slips, puzzle);
        status = judge_solve_puzzle(engine, item->problem, puzzle, &item->answer);
    }
    lightsout_puzzle_free(puzzle);
    return status;
}

bool judge_misread(const judge_engine *engine, judge_case *item, uint32_t slips,
                   judge_problem *misread) {
    *misread = *item->problem;
    item->problem = misread;
    misread_task(misread, slips);
    misread_cells(item, slips);
    misread_wires(item, slips);
    if (solve(engine, item, slips) != LIGHTSOUT_OK) {
        return false;
    }
    judge_answer *answer = &item->answer;
    if (slips & READ_FREE_COUNT && answer->possible) {
        answer->value = (uint64_t)__builtin_ctzll(answer->value);
    }
    if ((slips & READ_SMALL_IMPOSSIBLE && judge_min(item->size.rows, item->size.cols) < 3) ||
        (slips & READ_ZERO_IMPOSSIBLE && answer->value == 0)) {
        answer->possible = false;
    }
    return true;
}
