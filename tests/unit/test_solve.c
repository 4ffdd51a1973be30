/* The whole pipeline against trying every list of presses. */
#include "support/oracle.h"

#include "solve/solver.h"

#include <string.h>

static lightsout_result *solve_for(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                   lightsout_goal goal) {
    lightsout_result *result = NULL;
    lightsout_solver_set_goal(solver, goal);
    assert_ok(lightsout_solve(solver, puzzle, &result, NULL));
    return result;
}

static void expect_cheapest(const lightsout_puzzle *puzzle, const lightsout_result *result,
                            const oracle_answer *expected) {
    uint8_t values[ORACLE_MAX_BUTTONS] = {0};
    if (expected->solutions == 0) {
        assert_int_equal(lightsout_result_outcome(result), LIGHTSOUT_IMPOSSIBLE);
        bool valid = false;
        size_t length = lightsout_result_witness(result, 0, sizeof values, values);
        assert_ok(lightsout_check_witness(puzzle, values, length, &valid, NULL));
        assert_true(valid);
        return;
    }
    assert_int_equal(lightsout_result_outcome(result), LIGHTSOUT_OPTIMAL);
    assert_int_equal(lightsout_result_cost(result), expected->cost);
    assert_int_equal(lightsout_result_lower_bound(result), expected->cost);
    lightsout_result_solution(result, 0, sizeof values, values);
    assert_memory_equal(values, expected->counts, sizeof values);
}

/* The presses must be the cheapest ones for the board that they leave. */
static void expect_nearest(const lightsout_puzzle *puzzle, const lightsout_result *result,
                           size_t fewest_wrong) {
    assert_int_equal(lightsout_result_outcome(result), LIGHTSOUT_OPTIMAL);
    assert_int_equal(lightsout_result_wrong(result), fewest_wrong);
    lightsout_puzzle *played = NULL;
    assert_ok(lightsout_puzzle_copy(puzzle, &played, NULL));
    uint8_t values[ORACLE_MAX_BUTTONS];
    size_t buttons = lightsout_result_solution(result, 0, sizeof values, values);
    for (size_t button = 0; button < buttons; button++) {
        if (values[button]) {
            assert_ok(lightsout_puzzle_press(played, button, values[button], NULL));
        }
    }
    size_t lights = lightsout_puzzle_get(played, LIGHTSOUT_START, 0, sizeof values, values);
    assert_ok(lightsout_puzzle_set(played, LIGHTSOUT_TARGET, 0, lights, values, NULL));
    lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, lights, values);
    assert_ok(lightsout_puzzle_set(played, LIGHTSOUT_START, 0, lights, values, NULL));
    lightsout_puzzle_set_same(played, false);
    oracle_answer expected = oracle_solve(played);
    expect_cheapest(played, result, &expected);
    lightsout_puzzle_free(played);
}

static void mixed_puzzles_agree_with_brute_force(void **state) {
    (void)state;
    lo_random random = {1};
    lightsout_solver *solver = lightsout_solver_new();
    for (size_t round = 0; round < test_rounds(6000); round++) {
        unsigned states = round % 3 == 0 ? 2 : 2 + (unsigned)lo_random_below(&random, 11);
        lightsout_puzzle *puzzle = random_small_puzzle(&random, states, 25000);
        oracle_answer expected = oracle_solve(puzzle);
        lightsout_result *cheapest = solve_for(solver, puzzle, LIGHTSOUT_GOAL_CHEAPEST);
        expect_cheapest(puzzle, cheapest, &expected);
        lightsout_result *any = solve_for(solver, puzzle, LIGHTSOUT_GOAL_ANY);
        if (lightsout_result_outcome(any) == LIGHTSOUT_FEASIBLE) {
            assert_in_range(expected.cost, lightsout_result_lower_bound(any),
                            lightsout_result_cost(any));
        } else {
            expect_cheapest(puzzle, any, &expected);
        }
        lightsout_result *nearest = solve_for(solver, puzzle, LIGHTSOUT_GOAL_NEAREST);
        if (expected.solutions > 0) {
            expect_cheapest(puzzle, nearest, &expected);
        } else {
            expect_nearest(puzzle, nearest, expected.fewest_wrong);
        }
        lightsout_result_free(cheapest);
        lightsout_result_free(any);
        lightsout_result_free(nearest);
        lightsout_puzzle_free(puzzle);
    }
    lightsout_solver_free(solver);
}

/* Bit i of a board or a press map is cell cells - 1 - i, so numeric order is the tie rule's. */
static uint32_t board_after(uint32_t presses, size_t rows, size_t cols) {
    uint32_t board = presses ^ presses << cols ^ presses >> cols;
    for (size_t cell = 0; cell < rows * cols; cell++) {
        uint32_t bit = presses & 1U << cell;
        board ^= (cell % cols > 0 ? bit >> 1 : 0) ^ (cell % cols + 1 < cols ? bit << 1 : 0);
    }
    return board & ((1U << rows * cols) - 1);
}

static void unpack(uint32_t bits, size_t cells, uint8_t *values) {
    for (size_t cell = 0; cell < cells; cell++) {
        values[cell] = bits >> (cells - 1 - cell) & 1;
    }
}

static void check_every_board(lightsout_solver *solver, size_t rows, size_t cols) {
    size_t cells = rows * cols;
    require(cells <= 16);
    uint32_t boards = 1U << cells;
    uint32_t *best = malloc(boards * sizeof *best);
    require(best);
    memset(best, 0xFF, boards * sizeof *best);
    for (uint32_t presses = 0; presses < boards; presses++) {
        uint32_t *known = &best[board_after(presses, rows, cols)];
        *known = __builtin_popcount(presses) < __builtin_popcount(*known) ? presses : *known;
    }
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_grid(rows, cols, 2, &puzzle, NULL));
    for (uint32_t board = 0; board < boards; board++) {
        if (!test_takes(board)) {
            continue;
        }
        uint8_t start[ORACLE_MAX_BUTTONS];
        unpack(board, cells, start);
        assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_START, 0, cells, start, NULL));
        oracle_answer expected = {.solutions = best[board] != UINT32_MAX,
                                  .cost = (uint64_t)__builtin_popcount(best[board])};
        unpack(best[board], cells, expected.counts);
        lightsout_result *result = solve_for(solver, puzzle, LIGHTSOUT_GOAL_CHEAPEST);
        expect_cheapest(puzzle, result, &expected);
        lightsout_result_free(result);
    }
    lightsout_puzzle_free(puzzle);
    free(best);
}

static void every_board_to_4x4_and_every_line_to_12(void **state) {
    (void)state;
    lightsout_solver *solver = lightsout_solver_new();
    for (size_t rows = 1; rows <= 12; rows++) {
        for (size_t cols = 1; cols <= 12; cols++) {
            if (rows == 1 || cols == 1 || (rows <= 4 && cols <= 4)) {
                check_every_board(solver, rows, cols);
            }
        }
    }
    lightsout_solver_free(solver);
}

/* Chases the columns from each choice for the first, and keeps the first of the fewest. */
static size_t chase_columns(const uint8_t *board, size_t rows, size_t cols, uint8_t *best) {
    size_t fewest = SIZE_MAX;
    uint8_t *presses = malloc(rows * cols);
    require(presses);
    for (uint32_t first = 0; first < 1U << rows; first++) {
        uint32_t before = 0;
        uint32_t here = first;
        size_t count = 0;
        for (size_t col = 0; col < cols; col++) {
            uint32_t lit = before ^ here ^ here << 1 ^ here >> 1;
            for (size_t row = 0; row < rows; row++) {
                presses[row * cols + col] = here >> row & 1;
                count += here >> row & 1;
                lit ^= (uint32_t)board[row * cols + col] << row;
            }
            before = here;
            here = lit & ((1U << rows) - 1);
        }
        if (here == 0 &&
            (count < fewest || (count == fewest && memcmp(presses, best, rows * cols) < 0))) {
            fewest = count;
            memcpy(best, presses, rows * cols);
        }
    }
    free(presses);
    return fewest;
}

static void check_wide_board(lightsout_solver *solver, const lightsout_puzzle *puzzle) {
    static uint8_t board[8 * 520];
    static uint8_t expected[8 * 520];
    size_t cells = lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, sizeof board, board);
    size_t fewest = chase_columns(board, lightsout_puzzle_rows(puzzle),
                                  lightsout_puzzle_cols(puzzle), expected);
    lightsout_result *result = solve_for(solver, puzzle, LIGHTSOUT_GOAL_CHEAPEST);
    assert_int_equal(lightsout_result_outcome(result),
                     fewest == SIZE_MAX ? LIGHTSOUT_IMPOSSIBLE : LIGHTSOUT_OPTIMAL);
    cells = lightsout_result_solution(result, 0, cells, board);
    assert_memory_equal(board, expected, cells);
    lightsout_result_free(result);
}

static void widths_around_word_boundaries(void **state) {
    (void)state;
    static const size_t widths[] = {62, 63, 64, 65, 66, 127, 128, 129, 131, 511, 512, 513, 515};
    lo_random random = {2};
    lightsout_solver *solver = lightsout_solver_new();
    for (size_t i = 0; i < sizeof widths / sizeof *widths; i++) {
        for (size_t rows = 1; rows <= 8; rows++) {
            lightsout_puzzle *puzzle = random_solvable_grid(&random, rows, widths[i], 2);
            check_wide_board(solver, puzzle);
            uint8_t lit = 1;
            assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_START, i, 1, &lit, NULL));
            check_wide_board(solver, puzzle);
            lightsout_puzzle_free(puzzle);
        }
    }
    lightsout_solver_free(solver);
}

static void every_cpu_and_thread_count_gives_one_press_map(void **state) {
    (void)state;
    static const size_t boards[][3] = {{19, 19, 2}, {30, 30, 2}, {35, 35, 2}, {47, 47, 2},
                                       {17, 17, 3}, {14, 14, 4}, {11, 11, 6}};
    lo_random random = {3};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        lightsout_puzzle *puzzle =
            random_solvable_grid(&random, boards[i][0], boards[i][1], (unsigned)boards[i][2]);
        static uint8_t maps[2][47 * 47];
        for (unsigned run = 0; run < LO_CPU_COUNT * 3; run++) {
            lightsout_solver *solver = lightsout_solver_new();
            lightsout_solver_set_time_limit(solver, 0);
            lightsout_solver_set_threads(solver, 1 + run % 3 * 2);
            if (lightsout_solver_set_cpu(solver, lo_cpu_name((lo_cpu)(run / 3)), NULL) ==
                LIGHTSOUT_OK) {
                lightsout_result *result = solve_for(solver, puzzle, LIGHTSOUT_GOAL_CHEAPEST);
                assert_int_equal(lightsout_result_outcome(result), LIGHTSOUT_OPTIMAL);
                size_t cells = lightsout_result_solution(result, 0, SIZE_MAX, maps[run > 0]);
                assert_memory_equal(maps[0], maps[run > 0], cells);
                lightsout_result_free(result);
            }
            lightsout_solver_free(solver);
        }
        lightsout_puzzle_free(puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mixed_puzzles_agree_with_brute_force),
        cmocka_unit_test(every_board_to_4x4_and_every_line_to_12),
        cmocka_unit_test(widths_around_word_boundaries),
        cmocka_unit_test(every_cpu_and_thread_count_gives_one_press_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
