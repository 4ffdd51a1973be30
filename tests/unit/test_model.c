/* What a press reaches, what the model refuses, and that the checker can say no. */
#include "support/oracle.h"

#include "base/vector.h"

#include <string.h>

static lightsout_puzzle *grid(size_t rows, size_t cols, const char *pattern, bool wrap) {
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_grid(rows, cols, 3, &puzzle, NULL));
    assert_ok(lightsout_puzzle_set_wrap(puzzle, wrap, NULL));
    assert_ok(lightsout_puzzle_set_pattern(puzzle, pattern, NULL));
    return puzzle;
}

static void expect_press(lightsout_puzzle *puzzle, size_t button, const char *expected) {
    assert_ok(lightsout_puzzle_press(puzzle, button, 1, NULL));
    uint8_t board[32] = {0};
    size_t lights = lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, sizeof board, board);
    for (size_t i = 0; i < lights; i++) {
        board[i] += '0';
    }
    assert_string_equal((char *)board, expected);
    lightsout_puzzle_free(puzzle);
}

static void patterns_reach_the_documented_lights(void **state) {
    (void)state;
    expect_press(grid(3, 3, "plus", false), 0, "110100000");
    expect_press(grid(3, 3, "plus", true), 0, "111100100");
    expect_press(grid(3, 3, "x", false), 4, "101010101");
    expect_press(grid(3, 3, "king", false), 1, "111111000");
    expect_press(grid(3, 3, "ring", false), 4, "111101111");
    expect_press(grid(3, 3, "knight", false), 0, "100001010");
    expect_press(grid(3, 3, "rowcol", false), 5, "001111001");
    expect_press(grid(3, 3, "110/000/001", false), 4, "110000001");
    expect_press(grid(1, 4, "100/", true), 0, "0001");
    /* A light that is reached twice changes once. */
    expect_press(grid(2, 2, "plus", true), 0, "1110");
    expect_press(grid(1, 1, "knight", true), 0, "1");
    lightsout_puzzle *holed = grid(1, 4, "rowcol", false);
    assert_ok(lightsout_puzzle_set(holed, LIGHTSOUT_HOLES, 1, 1, (uint8_t[]){1}, NULL));
    expect_press(holed, 0, "1011");
    lightsout_puzzle *wired = NULL;
    assert_ok(lightsout_puzzle_new_wired(3, 4, &wired, NULL));
    assert_ok(lightsout_puzzle_add_button(wired, (size_t[]){2, 0, 2}, 3, NULL));
    expect_press(wired, 0, "102");
}

static void bad_arguments_are_refused_and_change_nothing(void **state) {
    (void)state;
    lightsout_error *error = lightsout_error_new();
    lightsout_puzzle *puzzle = NULL;
    assert_int_equal(lightsout_puzzle_new_grid(2000000000, 2000000000, 2, &puzzle, error),
                     LIGHTSOUT_ERROR_LIMIT);
    assert_non_null(strstr(lightsout_error_message(error), "2000000000x2000000000"));
    assert_int_equal(lightsout_puzzle_new_grid(0, 3, 2, &puzzle, error), LIGHTSOUT_ERROR_ARGUMENT);
    assert_int_equal(lightsout_puzzle_new_wired(3, 257, &puzzle, error), LIGHTSOUT_ERROR_LIMIT);
    assert_null(puzzle);
    puzzle = grid(3, 3, "x", false);
    lightsout_status refusals[] = {
        lightsout_puzzle_set_pattern(puzzle, "11/11", error),
        lightsout_puzzle_set_pattern(puzzle, "111/1/111", error),
        lightsout_puzzle_set_pattern(puzzle, "/", error),
        lightsout_puzzle_set_pattern(puzzle, "star", error),
        lightsout_puzzle_set(puzzle, LIGHTSOUT_START, 0, 2, (uint8_t[]){1, 3}, error),
        lightsout_puzzle_set(puzzle, LIGHTSOUT_START, 8, 2, (uint8_t[]){1, 1}, error),
        lightsout_puzzle_fill(puzzle, LIGHTSOUT_HOLES, 2, error),
        lightsout_puzzle_set_cost(puzzle, 0, 0, error),
        lightsout_puzzle_set_cost(puzzle, 9, 2, error),
        lightsout_puzzle_add_button(puzzle, NULL, 0, error),
        lightsout_puzzle_press(puzzle, 9, 1, error),
    };
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
        assert_int_equal(refusals[i], LIGHTSOUT_ERROR_ARGUMENT);
    }
    expect_press(puzzle, 4, "101010101");
    lightsout_error_free(error);
}

static void check_random_counts(lo_random *random, const lightsout_puzzle *puzzle) {
    lightsout_puzzle *played = NULL;
    assert_ok(lightsout_puzzle_copy(puzzle, &played, NULL));
    size_t buttons = lightsout_puzzle_buttons(puzzle);
    uint8_t counts[ORACLE_MAX_BUTTONS] = {0};
    size_t wrong = 0;
    for (size_t button = 0; button < buttons; button++) {
        counts[button] = (uint8_t)lo_random_below(random, lightsout_puzzle_states(puzzle));
        if (lightsout_puzzle_press(played, button, counts[button], NULL) != LIGHTSOUT_OK) {
            assert_int_equal(lightsout_check_solution(puzzle, counts, buttons, &wrong, NULL),
                             counts[button] ? LIGHTSOUT_ERROR_ARGUMENT : LIGHTSOUT_OK);
            counts[button] = 0;
        }
    }
    assert_ok(lightsout_check_solution(puzzle, counts, buttons, &wrong, NULL));
    /* With nothing to press, the oracle counts the lights that are wrong now. */
    size_t lights = lightsout_puzzle_lights(puzzle);
    lightsout_puzzle *frozen = NULL;
    assert_ok(lightsout_puzzle_new_wired(lights, lightsout_puzzle_states(puzzle), &frozen, NULL));
    lightsout_puzzle_set_same(frozen, lightsout_puzzle_same(puzzle));
    for (size_t light = 0; light < lights; light++) {
        uint8_t values[LIGHTSOUT_HOLES + 1];
        for (unsigned layer = LIGHTSOUT_HOLES + 1; layer-- > 0;) {
            lightsout_puzzle_get(played, (lightsout_layer)layer, light, 1, &values[layer]);
        }
        values[LIGHTSOUT_IGNORED] |= values[LIGHTSOUT_HOLES];
        for (unsigned layer = 0; layer < LIGHTSOUT_HOLES; layer++) {
            assert_ok(lightsout_puzzle_set(frozen, (lightsout_layer)layer, light, 1, &values[layer],
                                           NULL));
        }
    }
    assert_int_equal(wrong, oracle_solve(frozen).fewest_wrong);
    lightsout_puzzle_free(frozen);
    lightsout_puzzle_free(played);
}

static void the_checker_agrees_with_playing_the_game(void **state) {
    (void)state;
    lo_random random = {4};
    size_t proofs = 0;
    for (size_t round = 0; round < 3000; round++) {
        unsigned states = 2 + (unsigned)(round % 4);
        lightsout_puzzle *puzzle = random_small_puzzle(&random, states, round % 2 ? 30 : 1000);
        check_random_counts(&random, puzzle);
        bool solvable = oracle_solve(puzzle).solutions > 0;
        for (unsigned attempt = 0; attempt < 20; attempt++) {
            uint8_t weights[ORACLE_MAX_BUTTONS];
            size_t lights = lightsout_puzzle_lights(puzzle);
            for (size_t light = 0; light < lights; light++) {
                weights[light] = (uint8_t)lo_random_below(&random, states);
            }
            bool valid = false;
            assert_ok(lightsout_check_witness(puzzle, weights, lights, &valid, NULL));
            assert_false(valid && solvable);
            proofs += valid;
        }
        lightsout_puzzle_free(puzzle);
    }
    assert_true(proofs > 100);
}

static void vectors_keep_values_at_any_offset(void **state) {
    (void)state;
    lo_random random = {5};
    for (unsigned states = 2; states <= 256; states += 1 + states / 8 * (states < 250)) {
        for (size_t first = 0; first < 70; first += 3) {
            uint8_t values[200] = {0};
            uint8_t read[200];
            size_t count = (size_t)lo_random_below(&random, 130);
            for (size_t i = first; i < first + count; i++) {
                values[i] = (uint8_t)lo_random_below(&random, states);
            }
            lo_vector vector;
            require(lo_vector_init(&vector, sizeof values, states));
            lo_vector_write(&vector, first, count, values + first);
            assert_int_equal(lo_vector_read(&vector, 1, SIZE_MAX, read), sizeof values - 1);
            assert_memory_equal(read, values + 1, sizeof values - 1);
            lo_vector_add(&vector, &vector, states - 1);
            assert_true(lo_vector_is_zero(&vector));
            lo_vector_release(&vector);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_reach_the_documented_lights),
        cmocka_unit_test(bad_arguments_are_refused_and_change_nothing),
        cmocka_unit_test(the_checker_agrees_with_playing_the_game),
        cmocka_unit_test(vectors_keep_values_at_any_offset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
