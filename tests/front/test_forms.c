/* Mechanisms of every kind survive being written in each form and read again. */
#include "io/json_out.h"
#include "model/puzzle.h"
#include "support/states.h"

#include <lightsout_files.h>
#include <string.h>

static const char *const AWKWARD_NAMES[] = {
    "Red lever", "왼쪽 문", "start", "Lit now", "a: b",    "x, y", "2-4",  "7",
    "A (old)",   "and",     "all",   "# no",    "none",    "on",   "?",    "a / b",
    "lights",    "n",       "N",     "-> it's", " edge ",  "same", "모두", "없음",
    "turns",     "// x",    "Star",  "*b*",     "light 2", "[x]"};

/* NULL where the form refuses the puzzle. */
static char *written(const lightsout_puzzle *puzzle, const char *form) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    require(stream);
    lightsout_status status = lightsout_puzzle_write(puzzle, form, io_write_text, stream, NULL);
    require(fclose(stream) == 0);
    if (status == LIGHTSOUT_OK) {
        return text;
    }
    require(status == LIGHTSOUT_ERROR_ARGUMENT && size == 0);
    free(text);
    return NULL;
}

static lightsout_reader *opened(const char *text, const char *states) {
    lightsout_reader *reader = lightsout_reader_new();
    lightsout_reader_set_decoder(reader, lightsout_file_decode, NULL);
    assert_ok(lightsout_reader_set(reader, "states", states, NULL));
    assert_ok(lightsout_reader_open(reader, text, strlen(text), NULL));
    return reader;
}

static lightsout_puzzle *read_back(const char *text, const char *states) {
    lightsout_reader *reader = opened(text, states);
    lightsout_error *error = lightsout_error_new();
    lightsout_puzzle *puzzle = NULL;
    if (lightsout_reader_next(reader, &puzzle, error) != LIGHTSOUT_OK) {
        fail_msg("%s\n%s", text, lightsout_error_message(error));
    }
    lightsout_error_free(error);
    lightsout_reader_free(reader);
    require(puzzle);
    return puzzle;
}

static void add_names(lo_random *random, lightsout_puzzle *puzzle) {
    const size_t counts[] = {puzzle->states, puzzle->lights,
                             lightsout_puzzle_is_grid(puzzle) ? 0 : puzzle->buttons};
    for (lightsout_labelled kind = 0; kind <= LIGHTSOUT_BUTTON_LABEL; kind++) {
        size_t first = lo_random_below(random, 2 * LO_COUNT_OF(AWKWARD_NAMES));
        for (size_t i = 0; first < LO_COUNT_OF(AWKWARD_NAMES) && i < counts[kind]; i++) {
            const char *name = AWKWARD_NAMES[(first + i) % LO_COUNT_OF(AWKWARD_NAMES)];
            assert_ok(lightsout_puzzle_set_label(puzzle, kind, i, name, NULL));
        }
    }
}

static void assert_same_label(const lightsout_puzzle *puzzle, const lightsout_puzzle *copy,
                              lightsout_labelled kind, size_t index) {
    const char *before = lightsout_puzzle_label(puzzle, kind, index);
    const char *after = lightsout_puzzle_label(copy, kind, index);
    assert_string_equal(before ? before : "", after ? after : "");
}

static void assert_same_lights(const mechanism *made, const lightsout_puzzle *copy) {
    assert_int_equal(copy->lights, made->lights);
    assert_int_equal(copy->same, made->same);
    for (size_t light = 0; light < made->lights; light++) {
        assert_int_equal(lo_light_states(copy, light), made->states[light]);
        assert_int_equal(lo_light_counts(copy, light), lo_light_counts(made->puzzle, light));
        assert_same_label(made->puzzle, copy, LIGHTSOUT_LIGHT_LABEL, light);
        assert_same_label(made->puzzle, copy, LIGHTSOUT_STATE_LABEL, made->states[light] - 1);
        if (lo_light_counts(copy, light)) {
            assert_int_equal(lo_layer_get(copy, LIGHTSOUT_START, light), made->start[light]);
            assert_true(made->same ||
                        lo_layer_get(copy, LIGHTSOUT_TARGET, light) == made->target[light]);
        }
    }
}

static void assert_same_buttons(const mechanism *made, const lightsout_puzzle *copy) {
    assert_int_equal(copy->buttons, made->buttons);
    for (size_t button = 0; button < made->buttons; button++) {
        int steps[MOST_DIALS] = {0};
        size_t reach[MOST_DIALS * 256];
        for (size_t i = lightsout_puzzle_reach(copy, button, reach, LO_COUNT_OF(reach)); i-- > 0;) {
            steps[reach[i]]++;
        }
        for (size_t light = 0; light < made->lights; light++) {
            assert_int_equal((steps[light] - made->steps[button][light]) % (int)made->states[light],
                             0);
        }
        assert_int_equal(lightsout_puzzle_cost(copy, button),
                         lightsout_puzzle_cost(made->puzzle, button));
        for (lightsout_trait trait = LIGHTSOUT_BOTH_WAYS; trait <= LIGHTSOUT_RULE; trait++) {
            assert_int_equal(lightsout_puzzle_trait(copy, trait, button),
                             lightsout_puzzle_trait(made->puzzle, trait, button));
        }
        assert_same_label(made->puzzle, copy, LIGHTSOUT_BUTTON_LABEL, button);
    }
}

static void make_presses_plain(lightsout_puzzle *puzzle) {
    assert_ok(lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_BOTH_WAYS, LIGHTSOUT_EVERY, 0, NULL));
    assert_ok(lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_MAX_PRESSES, LIGHTSOUT_EVERY, -1, NULL));
    for (size_t button = 0; button < puzzle->buttons; button++) {
        assert_ok(lightsout_puzzle_set_cost(puzzle, button, 1, NULL));
    }
}

static void round_trip(const char *form) {
    lo_random random = {13};
    size_t rounds = test_rounds(4000);
    size_t held = 0;
    for (size_t round = 0; round < rounds; round++) {
        mechanism made = random_mechanism(&random, 2 + (unsigned)(round % 14));
        add_names(&random, made.puzzle);
        if (round % 4 != 3 && strcmp(form, "json") != 0) {
            make_presses_plain(made.puzzle);
        }
        char *text = written(made.puzzle, form);
        if (text) {
            lightsout_puzzle *copy = read_back(text, NULL);
            char *again = written(copy, form);
            assert_string_equal(text, again);
            assert_same_lights(&made, copy);
            assert_same_buttons(&made, copy);
            held++;
            free(again);
            lightsout_puzzle_free(copy);
        }
        free(text);
        lightsout_puzzle_free(made.puzzle);
    }
    assert_true(2 * held >= rounds);
}

static void json_holds_mechanisms(void **state) {
    (void)state;
    round_trip("json");
}

static void wiring_holds_them_or_refuses(void **state) {
    (void)state;
    round_trip("wiring");
}

static void text_holds_plain_boards(void **state) {
    (void)state;
    static const char *const STATES[] = {"2", "3", "10", "12", "256"};
    lo_random random = {14};
    for (size_t round = test_rounds(4000); round > 0; round--) {
        const char *states = STATES[round % LO_COUNT_OF(STATES)];
        lightsout_puzzle *puzzle = NULL;
        assert_ok(lightsout_puzzle_new_grid(1 + lo_random_below(&random, 5),
                                            1 + lo_random_below(&random, 5),
                                            (unsigned)strtoul(states, NULL, 10), &puzzle, NULL));
        size_t values = 1 + lo_random_below(&random, puzzle->states);
        for (size_t light = 0; light < puzzle->lights; light++) {
            bool hole = lo_random_below(&random, 12) == 0;
            uint8_t value = (uint8_t)(hole ? 1 : lo_random_below(&random, values));
            assert_ok(lightsout_puzzle_set(puzzle, hole ? LIGHTSOUT_HOLES : LIGHTSOUT_START, light,
                                           1, &value, NULL));
        }
        char *text = written(puzzle, "text");
        lightsout_puzzle *copy = read_back(text, states);
        char *before = written(puzzle, "json");
        char *after = written(copy, "json");
        assert_string_equal(before, after);
        free(text);
        free(before);
        free(after);
        lightsout_puzzle_free(puzzle);
        lightsout_puzzle_free(copy);
    }
}

static void assert_same_lists(const lightsout_result *result, const lightsout_result *answer) {
    for (lightsout_list list = LIGHTSOUT_COUNTS; list <= LIGHTSOUT_WEIGHTS; list++) {
        int64_t before[MOST_DIALS] = {0};
        int64_t after[MOST_DIALS] = {0};
        assert_int_equal(lightsout_result_list(result, list, 0, MOST_DIALS, before),
                         lightsout_result_list(answer, list, 0, MOST_DIALS, after));
        assert_memory_equal(before, after, sizeof before);
    }
    assert_int_equal(lightsout_result_outcome(result), lightsout_result_outcome(answer));
    assert_int_equal(lightsout_result_modulus(result), lightsout_result_modulus(answer));
}

static void results_are_read_back(void **state) {
    (void)state;
    lo_random random = {15};
    for (size_t round = test_rounds(600); round > 0; round--) {
        mechanism made = random_mechanism(&random, 2 + (unsigned)(round % 3));
        lightsout_result *result = NULL;
        lightsout_result *answer = NULL;
        char *text = NULL;
        size_t size = 0;
        FILE *stream = open_memstream(&text, &size);
        assert_ok(lightsout_solve(NULL, made.puzzle, &result, NULL));
        assert_ok(lightsout_result_write_json(result, made.puzzle, LIGHTSOUT_GOAL_CHEAPEST, true,
                                              NULL, io_write_text, stream, NULL));
        require(fclose(stream) == 0);
        lightsout_reader *reader = opened(text, NULL);
        assert_ok(lightsout_reader_answer(reader, made.puzzle, false, &answer, NULL));
        assert_same_lists(result, answer);
        lightsout_reader_free(reader);
        free(text);
        lightsout_result_free(result);
        lightsout_result_free(answer);
        lightsout_puzzle_free(made.puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_holds_mechanisms),
        cmocka_unit_test(wiring_holds_them_or_refuses),
        cmocka_unit_test(text_holds_plain_boards),
        cmocka_unit_test(results_are_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
