/* Rules of order on grids too large for the oracle of test_order.c. */
#include "support/testing.h"

#include <string.h>

enum { MOST_CELLS = 25, UNREACHED = 255 };

typedef struct {
    lightsout_puzzle *puzzle;
    lightsout_rule rule;
    size_t cells;
    uint32_t flips[MOST_CELLS];
    uint8_t *to_go; /* by position: a bit a light, then one that is set on odd turns */
} full_table;

static lightsout_puzzle *new_grid(size_t rows, size_t cols, lightsout_rule rule) {
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_grid(rows, cols, 2, &puzzle, NULL));
    assert_ok(lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_RULE, LIGHTSOUT_EVERY, rule, NULL));
    return puzzle;
}

static void set_layer(const full_table *table, lightsout_layer layer, uint32_t board) {
    uint8_t values[MOST_CELLS];
    for (size_t cell = 0; cell < table->cells; cell++) {
        values[cell] = board >> cell & 1;
    }
    assert_ok(lightsout_puzzle_set(table->puzzle, layer, 0, table->cells, values, NULL));
}

static bool is_allowed(const full_table *table, uint32_t position, size_t button) {
    bool lit = position >> button & 1;
    return table->rule == LIGHTSOUT_ALTERNATING ? lit != position >> table->cells
                                                : lit == (table->rule == LIGHTSOUT_LIT_ONLY);
}

/* Breadth first, backwards from the target. */
static void fill(full_table *table, uint32_t target) {
    uint32_t turn = (uint32_t)(table->rule == LIGHTSOUT_ALTERNATING) << table->cells;
    for (size_t button = 0; button < table->cells; button++) {
        size_t lights[MOST_CELLS];
        table->flips[button] = turn;
        for (size_t i = lightsout_puzzle_reach(table->puzzle, button, lights, MOST_CELLS);
             i-- > 0;) {
            table->flips[button] ^= 1U << lights[i];
        }
    }
    size_t positions = ((size_t)1 << table->cells) + turn;
    uint32_t *queue = malloc(positions * sizeof *queue);
    require(queue && (table->to_go = malloc(positions)));
    memset(table->to_go, UNREACHED, positions);
    table->to_go[queue[0] = target] = table->to_go[queue[1] = target | turn] = 0;
    for (size_t at = 0, count = 2; at < count; at++) {
        for (size_t button = 0; button < table->cells; button++) {
            uint32_t before = queue[at] ^ table->flips[button];
            if (is_allowed(table, before, button) && table->to_go[before] == UNREACHED) {
                table->to_go[queue[count++] = before] = table->to_go[queue[at]] + 1;
            }
        }
    }
    free(queue);
}

static bool check_board(const full_table *table, uint32_t position) {
    set_layer(table, LIGHTSOUT_START, position);
    lightsout_result *result = NULL;
    assert_ok(lightsout_solve(NULL, table->puzzle, &result, NULL));
    bool possible = table->to_go[position] != UNREACHED;
    assert_int_equal(lightsout_result_outcome(result),
                     possible ? LIGHTSOUT_OPTIMAL : LIGHTSOUT_IMPOSSIBLE);
    for (size_t turn = 0; possible && table->to_go[position] > 0; turn++) {
        size_t first = 0;
        while (!is_allowed(table, position, first) ||
               table->to_go[position ^ table->flips[first]] >= table->to_go[position]) {
            first++;
        }
        int64_t pressed = -1;
        lightsout_result_list(result, LIGHTSOUT_ORDER, turn, 1, &pressed);
        assert_int_equal(pressed, first);
        position ^= table->flips[first];
    }
    lightsout_result_free(result);
    return possible;
}

static void check_grid(size_t rows, size_t cols, const char *pattern, lightsout_rule rule,
                       uint32_t target) {
    full_table table = {new_grid(rows, cols, rule), rule, .cells = rows * cols};
    assert_ok(lightsout_puzzle_set_pattern(table.puzzle, pattern, NULL));
    set_layer(&table, LIGHTSOUT_TARGET, target);
    fill(&table, target);
    lo_random random = {target};
    size_t possible = 0;
    for (size_t round = 0; round < 20 + test_rounds(rows == 5 ? 1000 : 100); round++) {
        uint32_t board = target;
        for (size_t press = 0; press < round % 41; press++) {
            board ^= table.flips[lo_random_below(&random, table.cells)];
        }
        possible += check_board(&table, board & ((1U << table.cells) - 1));
    }
    assert_true(possible > 1);
    free(table.to_go);
    lightsout_puzzle_free(table.puzzle);
}

static void the_classic_board_agrees_with_a_full_table(void **state) {
    (void)state;
    size_t rows = test_rounds(100) < 100 ? 3 : 5;
    check_grid(rows, 5, "plus", LIGHTSOUT_LIT_ONLY, 0);
    check_grid(rows, 5, "plus", LIGHTSOUT_ALTERNATING, 0);
}

static void other_patterns_and_targets_agree_with_a_full_table(void **state) {
    (void)state;
    static const char *const PATTERNS[] = {"plus", "x",      "king",      "knight",
                                           "hex",  "rowcol", "neighbours"};
    for (size_t i = 0; i < sizeof PATTERNS / sizeof *PATTERNS; i++) {
        for (int rule = LIGHTSOUT_LIT_ONLY; rule <= LIGHTSOUT_ALTERNATING; rule++) {
            check_grid(4, 4, PATTERNS[i], (lightsout_rule)rule, 0x1C53);
        }
    }
}

static lightsout_outcome outcome_of(const lightsout_puzzle *puzzle, lightsout_goal goal) {
    lightsout_solver *solver = lightsout_solver_new();
    require(solver);
    lightsout_solver_set_goal(solver, goal);
    lightsout_result *result = NULL;
    assert_ok(lightsout_solve(solver, puzzle, &result, NULL));
    lightsout_outcome outcome = lightsout_result_outcome(result);
    assert_int_equal(lightsout_result_modulus(result), 0);
    lightsout_result_free(result);
    lightsout_solver_free(solver);
    return outcome;
}

static void large_boards_get_a_sequence_and_light_ones_a_proof(void **state) {
    (void)state;
    lo_random random = {3};
    for (size_t side = 10; side <= 40; side += 9) {
        lightsout_puzzle *puzzle = new_grid(side, side, LIGHTSOUT_LIT_ONLY);
        for (size_t press = 0; press < side * side; press++) {
            assert_ok(
                lightsout_puzzle_press(puzzle, lo_random_below(&random, side * side), 1, NULL));
            if (press == 10) {
                assert_int_equal(outcome_of(puzzle, LIGHTSOUT_GOAL_CHEAPEST), LIGHTSOUT_OPTIMAL);
            }
        }
        assert_in_range(outcome_of(puzzle, LIGHTSOUT_GOAL_ANY), LIGHTSOUT_OPTIMAL,
                        LIGHTSOUT_FEASIBLE);
        lightsout_puzzle_free(puzzle);
    }
}

/* 39x39 has 2^32 plain solutions, so these proofs cannot come from listing them. */
static void large_boards_are_ruled_out_by_their_ends_and_by_parity(void **state) {
    (void)state;
    static const struct {
        lightsout_rule rule;
        unsigned presses;
        bool starts_dark;
    } CASES[] = {{LIGHTSOUT_UNLIT_ONLY, 5, false},
                 {LIGHTSOUT_LIT_ONLY, 0, true},
                 {LIGHTSOUT_ALTERNATING, 0, true},
                 {LIGHTSOUT_ALTERNATING, 2, false}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        lightsout_puzzle *puzzle = new_grid(39, 39, CASES[i].rule);
        assert_ok(lightsout_puzzle_fill(puzzle, LIGHTSOUT_TARGET, CASES[i].starts_dark, NULL));
        for (size_t press = 0; press < CASES[i].presses; press++) {
            assert_ok(lightsout_puzzle_press(puzzle, 100 * press, 1, NULL));
        }
        assert_int_equal(outcome_of(puzzle, LIGHTSOUT_GOAL_ANY), LIGHTSOUT_IMPOSSIBLE);
        lightsout_puzzle_free(puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_board_agrees_with_a_full_table),
        cmocka_unit_test(other_patterns_and_targets_agree_with_a_full_table),
        cmocka_unit_test(large_boards_get_a_sequence_and_light_ones_a_proof),
        cmocka_unit_test(large_boards_are_ruled_out_by_their_ends_and_by_parity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
