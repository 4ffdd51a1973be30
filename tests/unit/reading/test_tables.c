/* The built-in tables say what the library does, and each remedy settles its failure. */
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reads `text` under one option, which may be NULL. */
static lightsout_status read_with(const char *text, const char *option, const char *value,
                                  lightsout_error *error) {
    lightsout_reader *reader = lightsout_reader_new();
    lightsout_puzzle *puzzle = NULL;
    lightsout_status status =
        option ? lightsout_reader_set(reader, option, value, error) : LIGHTSOUT_OK;
    if (status == LIGHTSOUT_OK) {
        status = lightsout_reader_open(reader, text, text ? strlen(text) : 0, error);
    }
    if (status == LIGHTSOUT_OK) {
        status = lightsout_reader_next(reader, &puzzle, error);
    }
    lightsout_puzzle_free(puzzle);
    lightsout_reader_free(reader);
    return status;
}

static void remedies_settle_their_failure(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"XO\nOO", "on=X on=O "},
        {"##\n##", "on=# on=O "},
        {"012\n210\n000", "states=? "},
        {"0110\n1001\n\n1111\n0000", "each=1 size=? "},
        {"1 2\n2 3\n", "states=? format=edges "},
        {"010\n11", ""},
    };
    lightsout_error *error = lightsout_error_new();
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_int_equal(read_with(CASES[i][0], NULL, NULL, error), LIGHTSOUT_ERROR_INPUT);
        char listed[128] = "";
        const char *option = NULL;
        const char *value = NULL;
        for (size_t at = 0; (option = lightsout_error_remedy(error, at, &value)); at++) {
            size_t used = strlen(listed);
            snprintf(listed + used, sizeof listed - used, "%s=%s ", option, value ? value : "?");
            assert_true(!value || read_with(CASES[i][0], option, value, NULL) == LIGHTSOUT_OK);
        }
        assert_string_equal(listed, CASES[i][1]);
    }
    lightsout_error_free(error);
    assert_null(lightsout_error_remedy(NULL, 0, NULL));
}

static void remedies_last_as_long_as_their_message(void **state) {
    (void)state;
    lightsout_error *error = lightsout_error_new();
    assert_int_equal(read_with(NULL, "board", "XO/OO", error), LIGHTSOUT_ERROR_INPUT);
    lightsout_error_set(error, 7, 0, lightsout_error_message(error));
    assert_string_equal(lightsout_error_remedy(error, 0, NULL), "on");
    assert_string_equal(lightsout_error_remedy(error, 2, NULL), "board");
    lightsout_error_set(error, 0, 0, "something else");
    assert_null(lightsout_error_remedy(error, 0, NULL));
    lightsout_error_free(error);
}

static void every_option_and_choice_is_taken(void **state) {
    (void)state;
    lightsout_reader *reader = lightsout_reader_new();
    size_t taken = 0;
    for (size_t row = 0; lightsout_table("options", row, "name"); row++) {
        const char *name = lightsout_table("options", row, "name");
        const char *choices = lightsout_table("options", row, "choices");
        assert_non_null(lightsout_table("options", row, "title"));
        assert_int_equal(lightsout_reader_set(reader, name, NULL, NULL), LIGHTSOUT_OK);
        for (size_t i = 0; lightsout_table(choices, i, "name"); i++, taken++) {
            assert_non_null(lightsout_table(choices, i, "title"));
            assert_int_equal(
                lightsout_reader_set(reader, name, lightsout_table(choices, i, "name"), NULL),
                LIGHTSOUT_OK);
        }
    }
    assert_true(taken >= 17);
    assert_null(lightsout_table("options", 0, "colour"));
    assert_null(lightsout_table("toys", 0, "name"));
    lightsout_reader_free(reader);
}

static unsigned limit(const char *name) {
    size_t row = 0;
    while (strcmp(lightsout_table("limits", row, "name"), name) != 0) {
        row++;
    }
    return (unsigned)strtoul(lightsout_table("limits", row, "value"), NULL, 10);
}

static void limits_are_the_last_values_taken(void **state) {
    (void)state;
    lightsout_puzzle *puzzle = NULL;
    assert_int_not_equal(lightsout_puzzle_new_grid(1, 1, limit("states") + 1, &puzzle, NULL), 0);
    assert_int_equal(lightsout_puzzle_new_grid(1, 1, limit("states"), &puzzle, NULL), 0);
    assert_int_not_equal(lightsout_puzzle_set_cost(puzzle, 0, limit("cost") + 1, NULL), 0);
    assert_int_equal(lightsout_puzzle_set_cost(puzzle, 0, limit("cost"), NULL), 0);
    lightsout_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(remedies_settle_their_failure),
        cmocka_unit_test(remedies_last_as_long_as_their_message),
        cmocka_unit_test(every_option_and_choice_is_taken),
        cmocka_unit_test(limits_are_the_last_values_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
