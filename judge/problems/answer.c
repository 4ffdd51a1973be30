#include "judge/problems/answer.h"

#include "io/failure.h"

#include <stdlib.h>

lightsout_status judge_engine_open(judge_engine *engine, lightsout_error *error) {
    *engine = (judge_engine){.solver = lightsout_solver_new(), .error = error};
    if (!engine->solver) {
        return io_out_of_memory(error);
    }
    lightsout_solver_set_time_limit(engine->solver, 0);
    return LIGHTSOUT_OK;
}

void judge_engine_close(judge_engine *engine) {
    lightsout_solver_free(engine->solver);
    engine->solver = NULL;
}

static uint32_t *copy_presses(const lightsout_result *result, size_t buttons) {
    uint8_t *counts = judge_zeroed(buttons, 1);
    uint32_t *presses = judge_zeroed(buttons, sizeof(uint32_t));
    lightsout_result_solution(result, 0, buttons, counts);
    for (size_t i = 0; i < buttons; i++) {
        presses[i] = counts[i];
    }
    free(counts);
    return presses;
}

static lightsout_status count_solutions(const judge_engine *engine, const lightsout_puzzle *puzzle,
                                        uint64_t *count) {
    lightsout_analysis *analysis = NULL;
    lightsout_status status = lightsout_analyze(engine->solver, puzzle, &analysis, engine->error);
    if (status == LIGHTSOUT_OK) {
        *count = UINT64_C(1) << lightsout_analysis_nullity(analysis);
    }
    lightsout_analysis_free(analysis);
    return status;
}

lightsout_status judge_solve_puzzle(const judge_engine *engine, const judge_problem *problem,
                                    const lightsout_puzzle *puzzle, judge_answer *answer) {
    bool nearest = problem->question == JUDGE_FEWEST_LEFT;
    bool counting = problem->question == JUDGE_SOLUTION_COUNT;
    lightsout_solver_set_goal(engine->solver, nearest    ? LIGHTSOUT_GOAL_NEAREST
                                              : counting ? LIGHTSOUT_GOAL_ANY
                                                         : LIGHTSOUT_GOAL_CHEAPEST);
    lightsout_result *result = NULL;
    lightsout_status status = lightsout_solve(engine->solver, puzzle, &result, engine->error);
    if (status != LIGHTSOUT_OK) {
        return status;
    }
    lightsout_outcome outcome = lightsout_result_outcome(result);
    *answer = (judge_answer){.possible = outcome != LIGHTSOUT_IMPOSSIBLE,
                             .buttons = lightsout_puzzle_buttons(puzzle)};
    if (outcome == LIGHTSOUT_UNKNOWN || (outcome == LIGHTSOUT_FEASIBLE && !counting)) {
        status = IO_FAIL(engine->error, LIGHTSOUT_STOPPED, "stopped before the answer was proven");
    } else if (answer->possible) {
        answer->value = nearest ? lightsout_result_wrong(result) : lightsout_result_presses(result);
        if (engine->keep_presses || judge_prints_presses(problem)) {
            answer->presses = copy_presses(result, answer->buttons);
        }
        status = counting ? count_solutions(engine, puzzle, &answer->value) : LIGHTSOUT_OK;
    }
    lightsout_result_free(result);
    return status;
}

/* Rows end up uniform together exactly when they start equal or opposite. */
static size_t largest_group(const lightsout_lamps *lamps, uint64_t *flips) {
    size_t best = 0;
    for (size_t group = 1; group < lightsout_lamps_groups(lamps); group++) {
        if (lightsout_lamps_group(lamps, group, NULL, NULL) >
            lightsout_lamps_group(lamps, best, NULL, NULL)) {
            best = group;
        }
    }
    uint8_t *lit = judge_zeroed(lightsout_lamps_cols(lamps), 1);
    size_t rows = lightsout_lamps_group(lamps, best, NULL, lit);
    for (size_t col = 0; col < lightsout_lamps_cols(lamps); col++) {
        flips[col] = !lit[col];
    }
    free(lit);
    return rows;
}

static lightsout_status solve_lamps(const judge_engine *engine, judge_case *item) {
    lightsout_lamps *lamps = NULL;
    lightsout_status status = judge_case_lamps(item, &lamps, engine->error);
    if (status != LIGHTSOUT_OK) {
        return status;
    }
    size_t cols = item->size.cols;
    size_t rows = 0;
    uint64_t *flips = judge_zeroed(cols, sizeof(uint64_t));
    if (item->problem->question == JUDGE_UNIFORM_ROWS) {
        rows = largest_group(lamps, flips);
    } else {
        status = lightsout_lamps_solve(lamps, item->flips, &rows, flips, engine->error);
    }
    item->answer = (judge_answer){true, rows, cols, judge_zeroed(cols, sizeof(uint32_t))};
    for (size_t col = 0; col < cols; col++) {
        item->answer.presses[col] = (uint32_t)flips[col];
    }
    free(flips);
    lightsout_lamps_free(lamps);
    return status;
}

lightsout_status judge_solve_case(const judge_engine *engine, judge_case *item) {
    free(item->answer.presses);
    item->answer = (judge_answer){0};
    if (item->problem->moves == JUDGE_COLUMNS) {
        return solve_lamps(engine, item);
    }
    if (item->problem->question == JUDGE_EXACT_COUNTERS) {
        return judge_solve_counters(engine, item);
    }
    lightsout_puzzle *puzzle = NULL;
    lightsout_status status = judge_case_puzzle(item, &puzzle, engine->error);
    if (status == LIGHTSOUT_OK) {
        status = judge_solve_puzzle(engine, item->problem, puzzle, &item->answer);
    }
    lightsout_puzzle_free(puzzle);
    return status;
}

/* Reading refuses such a case, but making and shrinking can arrive at one. */
static bool lacks_wires(const judge_case *item) {
    bool lacks = item->problem->shape == JUDGE_EDGES && judge_case_links(item) == 0;
    for (size_t i = 0; i < item->buttons; i++) {
        lacks |= item->wires[i] == 0;
    }
    return lacks || (item->problem->moves == JUDGE_GIVEN && item->buttons == 0);
}

lightsout_status judge_solve(const judge_engine *engine, judge_input *input) {
    for (size_t i = 0; i < input->count; i++) {
        judge_case *item = &input->cases[i];
        if (lacks_wires(item)) {
            return LIGHTSOUT_ERROR_INPUT;
        }
        if (item->problem->needs_light && judge_case_lights(item) == 0) {
            return IO_FAIL_AT(engine->error, item->line, 0, "the board must have at least one '%s'",
                              item->problem->symbols[1]);
        }
        lightsout_status status = judge_solve_case(engine, item);
        if (status != LIGHTSOUT_OK) {
            return status;
        }
        if (!item->answer.possible && !item->problem->impossible) {
            return IO_FAIL_AT(engine->error, item->line, 0,
                              "this case has no solution, but %s promises one", item->problem->id);
        }
    }
    return LIGHTSOUT_OK;
}
