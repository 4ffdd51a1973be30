/* Replays explanations: every drawing must follow from the last, and end at the solver's answer. */
#include "solve/solver.h"
#include "support/oracle.h"

#include <stdio.h>
#include <string.h>

enum { MAX_CELLS = 1024, MAX_LISTS = 4096 };

typedef struct {
    const lightsout_puzzle *puzzle;
    size_t lights;
    size_t buttons;
    unsigned states;
    oracle_answer truth;
    uint8_t start[MAX_CELLS];
    uint8_t goal[MAX_CELLS];
    uint8_t chased[MAX_CELLS]; /* the board as the chase steps have left it */
    uint8_t answer[MAX_CELLS];
    uint64_t solutions; /* that reach `goal` */
    char pivots[4096];
} replay;

static uint64_t number(const lightsout_step *step, const char *wanted) {
    uint64_t value = 0;
    const char *name = NULL;
    for (size_t i = 0; (name = lightsout_step_number(step, i, &value)); i++) {
        if (strcmp(name, wanted) == 0) {
            return value;
        }
    }
    fail_msg("no number %s", wanted);
    return 0;
}

/* A layer of the drawing number `skip` with a role, or NULL. */
static const uint8_t *nth_layer(const lightsout_step *step, const char *role, size_t skip,
                                lightsout_drawn layer) {
    const lightsout_drawing *drawing = NULL;
    for (size_t i = 0; (drawing = lightsout_step_drawing(step, i)); i++) {
        if (strcmp(lightsout_drawing_role(drawing), role) == 0 && skip-- == 0) {
            return lightsout_drawing_layer(drawing, layer);
        }
    }
    return NULL;
}

static const uint8_t *layer(const lightsout_step *step, const char *role, lightsout_drawn drawn) {
    const uint8_t *values = nth_layer(step, role, 0, drawn);
    if (!values && drawn == LIGHTSOUT_DRAWN_PRESSES) {
        values = nth_layer(step, "buttons", 0, drawn);
    }
    require(values);
    return values;
}

static void press(const replay *state, uint8_t *board, const uint8_t *counts) {
    for (size_t button = 0; button < state->buttons; button++) {
        size_t lights[MAX_CELLS];
        size_t reached = lightsout_puzzle_reach(state->puzzle, button, lights, MAX_CELLS);
        for (size_t i = 0; i < reached; i++) {
            board[lights[i]] = (uint8_t)((board[lights[i]] + counts[button]) % state->states);
        }
    }
}

static size_t wrong_lights(const replay *state, const uint8_t *board) {
    size_t wrong = 0;
    for (size_t light = 0; light < state->lights; light++) {
        wrong += lo_light_counts(state->puzzle, light) && board[light] != state->goal[light];
    }
    return wrong;
}

static size_t wrong_after(const replay *state, const uint8_t *from, const uint8_t *counts) {
    uint8_t board[MAX_CELLS];
    memcpy(board, from, state->lights);
    press(state, board, counts);
    return wrong_lights(state, board);
}

static bool next_list(const replay *state, uint8_t *counts) {
    for (size_t button = 0; button < state->buttons; button++) {
        if (lo_can_press(state->puzzle, button) && ++counts[button] < state->states) {
            return true;
        }
        counts[button] = 0;
    }
    return false;
}

static void count_solutions(replay *state) {
    uint8_t counts[MAX_CELLS] = {0};
    state->solutions = 0;
    do {
        state->solutions += wrong_after(state, state->start, counts) == 0;
    } while (next_list(state, counts));
}

/* Whether the counts meet every indented equation in `text`. */
static bool meets(const replay *state, const char *text, const uint8_t *counts) {
    while ((text = strstr(text, "\n  "))) {
        char *at = NULL;
        unsigned long sum = 0;
        for (text += 3; *text != '='; text = at + (at[1] == '+' ? 3 : 1)) {
            unsigned long factor = strtoul(text, &at, 10);
            factor = at == text ? 1 : factor;
            sum += *at == 'x' ? factor * counts[strtoul(at + 1, &at, 10) - 1] : 0;
        }
        if (sum % state->states != strtoul(text + 1, NULL, 10)) {
            return false;
        }
    }
    return true;
}

/* The equations shown, with those set aside before, must have just the puzzle's solutions. */
static void check_equations(replay *state, const lightsout_step *step, bool sets_aside) {
    const char *text = lightsout_step_text(step);
    if (strstr(text, "too many")) {
        return;
    }
    uint8_t counts[MAX_CELLS] = {0};
    do {
        assert_int_equal(meets(state, state->pivots, counts) && meets(state, text, counts),
                         wrong_after(state, state->start, counts) == 0);
    } while (next_list(state, counts));
    if (sets_aside) {
        const char *pivot = strstr(text, "\n  ");
        require(pivot);
        strncat(state->pivots, pivot, 1 + strcspn(pivot + 1, "\n"));
    }
}

static void check_before_and_after(const replay *state, const lightsout_step *step) {
    uint8_t board[MAX_CELLS];
    memcpy(board, layer(step, "before", LIGHTSOUT_DRAWN_LIGHTS), state->lights);
    press(state, board, layer(step, "before", LIGHTSOUT_DRAWN_PRESSES));
    assert_memory_equal(board, layer(step, "after", LIGHTSOUT_DRAWN_LIGHTS), state->lights);
}

static void check_rows(const replay *state, const lightsout_step *step) {
    uint8_t board[MAX_CELLS];
    uint8_t total[MAX_CELLS] = {0};
    const uint8_t *presses = NULL;
    memcpy(board, state->start, state->lights);
    for (size_t row = 0; (presses = nth_layer(step, "row", row, LIGHTSOUT_DRAWN_PRESSES)); row++) {
        assert_memory_equal(board, nth_layer(step, "row", row, LIGHTSOUT_DRAWN_LIGHTS),
                            state->lights);
        press(state, board, presses);
        for (size_t button = 0; button < state->buttons; button++) {
            total[button] += presses[button];
        }
    }
    assert_memory_equal(total, state->answer, state->buttons);
    assert_int_equal(wrong_lights(state, board), 0);
}

static void check_timelines(const replay *state, const lightsout_step *step) {
    size_t working = 0;
    for (unsigned first = 0; first < state->states; first++) {
        const uint8_t *lights = nth_layer(step, "timeline", first, LIGHTSOUT_DRAWN_LIGHTS);
        const uint8_t *presses = nth_layer(step, "timeline", first, LIGHTSOUT_DRAWN_PRESSES);
        require(lights && presses && presses[0] == first);
        uint8_t board[MAX_CELLS];
        memcpy(board, state->start, state->lights);
        for (size_t turn = 0; turn <= state->lights; turn++) {
            assert_memory_equal(board, &lights[turn * state->lights], state->lights);
            press(state, board, &presses[turn * state->lights]);
        }
        working += wrong_lights(state, board) == 0;
    }
    assert_int_equal(working, state->solutions);
}

/* Some sum of the changes, that uses just the marked ones, must be the change needed. */
static void check_effects(const replay *state, const lightsout_step *step, const uint8_t *free) {
    const uint8_t *needed = nth_layer(step, "needed", 0, LIGHTSOUT_DRAWN_LIGHTS);
    if (!needed || state->solutions == 0) {
        return;
    }
    size_t width = lightsout_drawing_cols(lightsout_step_drawing(step, 1));
    for (size_t col = 0; col < width; col++) {
        unsigned sum = 0;
        for (size_t button = 0, at = col; button < state->buttons; button++) {
            if (free[button]) {
                assert_int_equal(layer(step, "effects", LIGHTSOUT_DRAWN_MARKS)[at],
                                 state->answer[button] != 0);
                sum += state->answer[button] * layer(step, "effects", LIGHTSOUT_DRAWN_LIGHTS)[at];
                at += width;
            }
        }
        assert_int_equal(sum % state->states, needed[col]);
    }
}

static void check_solutions(const replay *state, const lightsout_step *step) {
    assert_int_equal(number(step, "solutions"), state->truth.solutions);
    assert_memory_equal(layer(step, "solution", LIGHTSOUT_DRAWN_PRESSES), state->answer,
                        state->buttons);
    const uint8_t *counts = NULL;
    for (size_t i = 0; (counts = nth_layer(step, "solution", i, LIGHTSOUT_DRAWN_PRESSES)); i++) {
        size_t wrong = 0;
        assert_ok(lightsout_check_solution(state->puzzle, counts, state->buttons, &wrong, NULL));
        assert_int_equal(wrong, 0);
    }
}

static void check_impossible(const replay *state, const lightsout_step *step) {
    if (strcmp(lightsout_step_kind(step), "witness") == 0) {
        bool valid = false;
        assert_ok(lightsout_check_witness(state->puzzle,
                                          layer(step, "start", LIGHTSOUT_DRAWN_MARKS),
                                          state->lights, &valid, NULL));
        assert_true(valid && number(step, "start_sum") != number(step, "target_sum"));
        return;
    }
    const uint8_t *board = layer(step, "solvable", LIGHTSOUT_DRAWN_LIGHTS);
    size_t changed = 0;
    for (size_t light = 0; light < state->lights; light++) {
        changed += board[light] != state->start[light];
    }
    assert_int_equal(changed, state->truth.fewest_wrong);
    assert_int_equal(number(step, "wrong"), changed);
    lightsout_puzzle *mended = NULL;
    assert_ok(lightsout_puzzle_copy(state->puzzle, &mended, NULL));
    assert_ok(lightsout_puzzle_set(mended, LIGHTSOUT_START, 0, state->lights, board, NULL));
    assert_true(oracle_solve(mended).solutions > 0);
    lightsout_puzzle_free(mended);
}

static void check_step(replay *state, const lightsout_step *step, const uint8_t **free) {
    const char *kind = lightsout_step_kind(step);
    assert_true(*lightsout_step_title(step) && *lightsout_step_text(step));
    if (nth_layer(step, "before", 0, LIGHTSOUT_DRAWN_LIGHTS)) {
        check_before_and_after(state, step);
    }
    if (strcmp(kind, "ending") == 0 && state->truth.solutions > 0) {
        memcpy(state->goal, state->start, state->lights);
        press(state, state->goal, state->answer);
        count_solutions(state);
    } else if (strcmp(kind, "choose") == 0) {
        *free = nth_layer(step, "free", 0, LIGHTSOUT_DRAWN_MARKS);
    } else if (strcmp(kind, "chase") == 0) {
        assert_memory_equal(layer(step, "before", LIGHTSOUT_DRAWN_LIGHTS), state->chased,
                            state->lights);
        press(state, state->chased, layer(step, "before", LIGHTSOUT_DRAWN_PRESSES));
    } else if (strcmp(kind, "left") == 0) {
        assert_int_equal(number(step, "wrong"), wrong_lights(state, state->chased));
    } else if (strcmp(kind, "forced") == 0) {
        assert_int_equal(number(step, "wrong") == 0, state->solutions > 0);
    } else if (strcmp(kind, "tries") == 0) {
        assert_int_equal(number(step, "working"), state->solutions);
    } else if (strcmp(kind, "effects") == 0) {
        check_effects(state, step, *free);
    } else if (strcmp(kind, "cases") == 0) {
        check_timelines(state, step);
    } else if (strcmp(kind, "equations") == 0 || strcmp(kind, "eliminate") == 0) {
        check_equations(state, step, strcmp(kind, "eliminate") == 0);
    } else if (strcmp(kind, "contradiction") == 0 || strcmp(kind, "substitute") == 0) {
        assert_int_equal(state->solutions > 0, strcmp(kind, "substitute") == 0);
    } else if (strcmp(kind, "solutions") == 0) {
        check_solutions(state, step);
    } else if (strcmp(kind, "replay") == 0) {
        check_rows(state, step);
    } else if (strcmp(kind, "witness") == 0 || strcmp(kind, "nearest") == 0) {
        check_impossible(state, step);
    }
}

/* Adds the kinds of its steps to `kinds`, each once. */
static void check_puzzle(const lightsout_puzzle *puzzle, char *kinds, size_t room) {
    static replay state;
    state = (replay){.puzzle = puzzle,
                     .lights = puzzle->lights,
                     .buttons = puzzle->buttons,
                     .states = puzzle->states,
                     .truth = oracle_solve(puzzle)};
    lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, state.lights, state.start);
    lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, state.lights, state.chased);
    lightsout_puzzle_get(puzzle, LIGHTSOUT_TARGET, 0, puzzle->same ? 0 : state.lights, state.goal);
    memcpy(state.answer, state.truth.counts, state.truth.solutions ? state.buttons : 0);
    count_solutions(&state);
    lightsout_explanation *explanation = NULL;
    assert_ok(lightsout_explain(NULL, puzzle, NULL, NULL, &explanation, NULL));
    const lightsout_step *last = NULL;
    const uint8_t *free = NULL;
    for (size_t i = 0; lightsout_explanation_step(explanation, i); i++) {
        last = lightsout_explanation_step(explanation, i);
        check_step(&state, last, &free);
        if (!strstr(kinds, lightsout_step_kind(last))) {
            snprintf(kinds + strlen(kinds), room - strlen(kinds), " %s", lightsout_step_kind(last));
        }
    }
    require(last);
    assert_string_equal(lightsout_step_kind(last), state.truth.solutions ? "answer" : "nearest");
    if (state.truth.solutions) {
        assert_int_equal(number(last, "cost"), state.truth.cost);
        assert_memory_equal(layer(last, "before", LIGHTSOUT_DRAWN_PRESSES), state.answer,
                            state.buttons);
    }
    lightsout_explanation_free(explanation);
}

static void steps_replay_to_the_answer(void **state) {
    (void)state;
    static const unsigned STATES[] = {2, 2, 3, 4, 6, 12};
    static const size_t SHAPES[][3] = {{1, 5, 2}, {1, 8, 2}, {1, 4, 4}, {2, 5, 2},
                                       {2, 3, 4}, {3, 4, 2}, {12, 1, 2}};
    char kinds[512] = "";
    lo_random random = {1};
    for (size_t round = 0; round < 300 + test_rounds(700); round++) {
        const size_t *shape = SHAPES[round / 10 % 7];
        lightsout_puzzle *puzzle =
            round % 10 ? random_small_puzzle(&random, STATES[round % 6], MAX_LISTS / 4)
                       : random_solvable_grid(&random, shape[0], shape[1], (unsigned)shape[2]);
        if (puzzle->buttons > 0) {
            check_puzzle(puzzle, kinds, sizeof kinds);
        }
        lightsout_puzzle_free(puzzle);
    }
    static const char *const EXPECTED[] = {"ending",     "chase",  "forced",    "tries",
                                           "effects",    "cases",  "eliminate", "contradiction",
                                           "substitute", "replay", "witness",   "nearest"};
    for (size_t i = 0; i < sizeof EXPECTED / sizeof *EXPECTED; i++) {
        assert_non_null(strstr(kinds, EXPECTED[i]));
    }
}

static void large_puzzles_get_a_summary(void **state) {
    (void)state;
    static const size_t SHAPES[][2] = {{30, 30}, {1, 100001}, {1100, 1000}};
    lo_random random = {2};
    for (size_t i = 0; i < 3; i++) {
        lightsout_puzzle *puzzle = random_solvable_grid(&random, SHAPES[i][0], SHAPES[i][1], 2);
        lightsout_explanation *explanation = NULL;
        assert_ok(lightsout_explain(NULL, puzzle, NULL, NULL, &explanation, NULL));
        const lightsout_step *step = NULL;
        for (size_t at = 0; lightsout_explanation_step(explanation, at); at++) {
            step = lightsout_explanation_step(explanation, at);
            assert_true(at < 12 && strlen(lightsout_step_text(step)) < 1000);
            assert_null(lightsout_step_drawing(step, 0));
        }
        assert_int_equal(number(step, "cost"),
                         lightsout_result_cost(lightsout_explanation_result(explanation)));
        lightsout_explanation_free(explanation);
        lightsout_puzzle_free(puzzle);
    }
}

static void a_stopped_search_claims_no_proof(void **state) {
    (void)state;
    lo_random random = {3};
    lightsout_puzzle *puzzle = random_solvable_grid(&random, 19, 19, 2);
    size_t unproven = 0;
    for (long poll = 1; poll < 200; poll += 1 + poll / 8) {
        lightsout_solver *solver = lightsout_solver_new();
        require(solver);
        solver->settings.tuning.stop_at_poll = poll;
        lightsout_explanation *explanation = NULL;
        lightsout_status status = lightsout_explain(solver, puzzle, NULL, NULL, &explanation, NULL);
        assert_int_equal(status, explanation ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED);
        if (explanation && lightsout_result_outcome(lightsout_explanation_result(explanation)) !=
                               LIGHTSOUT_OPTIMAL) {
            const lightsout_step *step = NULL;
            for (size_t i = 0; lightsout_explanation_step(explanation, i); i++) {
                step = lightsout_explanation_step(explanation, i);
                assert_null(strstr(lightsout_step_text(step), "No solution is cheaper"));
                assert_null(strstr(lightsout_step_text(step), "wins"));
            }
            assert_non_null(strstr(lightsout_step_title(step), "The best so far"));
            assert_int_equal(number(step, "proven"), 0);
            unproven++;
        }
        lightsout_explanation_free(explanation);
        lightsout_solver_free(solver);
    }
    assert_true(unproven > 0);
    lightsout_puzzle_free(puzzle);
}

/* The most rows that any set of flipped columns lights, if its size suits the presses. */
static size_t best_lamps(const unsigned *rows, size_t count, size_t cols, uint64_t presses) {
    size_t best = 0;
    for (unsigned flipped = 0; flipped < 1U << cols; flipped++) {
        uint64_t size = (uint64_t)__builtin_popcount(flipped);
        size_t lit = 0;
        for (size_t row = 0; row < count && size <= presses && (presses - size) % 2 == 0; row++) {
            lit += (rows[row] ^ flipped) == (1U << cols) - 1;
        }
        best = lit > best ? lit : best;
    }
    return best;
}

static void lamps_replay_to_the_answer(void **state) {
    (void)state;
    lo_random random = {4};
    for (size_t round = 0; round < test_rounds(300); round++) {
        size_t cols = 1 + round % 4;
        size_t count = 1 + (size_t)lo_random_below(&random, 9);
        uint64_t presses = lo_random_below(&random, 6);
        unsigned rows[9];
        lightsout_lamps *lamps = NULL;
        assert_ok(lightsout_lamps_new(cols, &lamps, NULL));
        for (size_t row = 0; row < count; row++) {
            unsigned bits = rows[row] = (unsigned)lo_random_below(&random, 1U << cols);
            uint8_t lit[4] = {bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3 & 1};
            assert_ok(lightsout_lamps_add_row(lamps, lit, NULL));
        }
        lightsout_explanation *explanation = NULL;
        assert_ok(lightsout_explain_lamps(lamps, presses, NULL, NULL, &explanation, NULL));
        const lightsout_step *answer = lightsout_explanation_step(explanation, 3);
        size_t best = best_lamps(rows, count, cols, presses);
        assert_int_equal(number(answer, "lit_rows"), best);
        size_t lit = 0;
        for (size_t row = 0; best > 0 && row < count; row++) {
            const uint8_t *before = layer(answer, "before", LIGHTSOUT_DRAWN_LIGHTS) + row * cols;
            const uint8_t *flips = layer(answer, "before", LIGHTSOUT_DRAWN_MARKS);
            size_t on = 0;
            for (size_t col = 0; col < cols; col++) {
                on += before[col] ^ flips[col];
            }
            lit += on == cols;
        }
        assert_int_equal(lit, best);
        assert_int_equal(best > 0,
                         !!strstr(lightsout_step_text(lightsout_explanation_step(explanation, 2)),
                                  "so it can be lit"));
        lightsout_explanation_free(explanation);
        lightsout_lamps_free(lamps);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_replay_to_the_answer),
        cmocka_unit_test(large_puzzles_get_a_summary),
        cmocka_unit_test(a_stopped_search_claims_no_proof),
        cmocka_unit_test(lamps_replay_to_the_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
