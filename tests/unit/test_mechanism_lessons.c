/* What the lessons of random mechanisms claim, beside a search over all boards. */
#include "support/states.h"
#include "support/trials.h"

#include <stdio.h>
#include <string.h>

static const uint64_t NEVER = UINT64_MAX;

static const lightsout_step *find_step(const lightsout_explanation *lesson, const char *kind) {
    const lightsout_step *step = NULL;
    for (size_t i = 0; (step = lightsout_explanation_step(lesson, i)); i++) {
        if (strcmp(lightsout_step_kind(step), kind) == 0) {
            break;
        }
    }
    return step;
}

/* NEVER where there is no such step or number. */
static uint64_t number(const lightsout_step *step, const char *wanted) {
    uint64_t value = 0;
    const char *name = NULL;
    for (size_t i = 0; step && (name = lightsout_step_number(step, i, &value)); i++) {
        if (strcmp(name, wanted) == 0) {
            return value;
        }
    }
    return NEVER;
}

static const uint8_t *layer(const lightsout_step *step, const char *role, lightsout_drawn drawn) {
    const lightsout_drawing *drawing = NULL;
    for (size_t i = 0; (drawing = lightsout_step_drawing(step, i)); i++) {
        if (strcmp(lightsout_drawing_role(drawing), role) == 0) {
            return lightsout_drawing_layer(drawing, drawn);
        }
    }
    return NULL;
}

static uint64_t cheapest_without_limits(mechanism test, bool forwards_only) {
    for (size_t button = 0; button < test.buttons; button++) {
        test.limits[button] = -1;
        test.both_ways[button] = test.both_ways[button] && !forwards_only;
    }
    return cheapest_by_states(&test, (int64_t[MOST_LEVERS]){0});
}

static void check_stages(const mechanism *test, const lightsout_explanation *lesson,
                         uint64_t least) {
    const lightsout_step *backwards = find_step(lesson, "backwards");
    const lightsout_step *simpler = find_step(lesson, "simpler_answer");
    const lightsout_step *limits = find_step(lesson, "limits");
    if (backwards) {
        assert_int_equal(number(backwards, "cost"), cheapest_without_limits(*test, false));
    }
    if (simpler) {
        bool forwards = strstr(lightsout_step_text(find_step(lesson, "simpler")), "forwards only");
        assert_int_equal(number(simpler, "cost"), cheapest_without_limits(*test, forwards));
    }
    uint64_t unlimited = cheapest_without_limits(*test, false);
    if (least != unlimited) {
        require(limits && number(limits, "barred") > 0 && number(limits, "barred") != NEVER);
        assert_int_equal(number(limits, "cost"), least);
    }
}

/* The presses that the last step names, as "- B3: twice backwards". */
static int64_t named_count(const char *text, size_t button) {
    char lead[32];
    snprintf(lead, sizeof lead, "\n- B%zu: ", button);
    const char *at = strstr(text, lead);
    if (!at) {
        return 0;
    }
    at += strlen(lead);
    int64_t size = at[0] == 'o' ? 1 : at[0] == 't' ? 2 : strtoll(at, NULL, 10);
    return at[strcspn(at, "b\n")] == 'b' ? -size : size;
}

static void check_answer(const mechanism *test, const lightsout_explanation *lesson,
                         const int64_t *counts) {
    const lightsout_step *answer = find_step(lesson, "answer");
    const uint8_t *after = layer(answer, "after", LIGHTSOUT_DRAWN_LIGHTS);
    const uint8_t *backwards = layer(answer, "backwards", LIGHTSOUT_DRAWN_PRESSES);
    require(after);
    for (size_t light = 0; light < test->lights; light++) {
        int64_t moved = test->start[light] - after[light];
        for (size_t button = 0; button < test->buttons; button++) {
            moved += counts[button] * test->steps[button][light];
        }
        require(after[light] < test->states[light] && moved % test->states[light] == 0);
    }
    for (size_t button = 0; button < test->buttons; button++) {
        assert_int_equal(named_count(lightsout_step_text(answer), button), counts[button]);
        assert_int_equal(backwards ? backwards[button] : 0,
                         counts[button] < 0 ? -counts[button] : 0);
    }
}

/* With mixed states, the winning counts must meet each factor's indented equations. */
static void check_factors(const lightsout_explanation *lesson, const int64_t *counts) {
    int64_t modulus = 0;
    const lightsout_step *step = NULL;
    for (size_t i = 0; (step = lightsout_explanation_step(lesson, i)); i++) {
        modulus = number(step, "modulus") == NEVER ? modulus : (int64_t)number(step, "modulus");
        for (const char *text = lightsout_step_text(step);
             modulus && (text = strstr(text, "\n  "));) {
            char *at = NULL;
            int64_t sum = 0;
            for (text += 3; *text != '='; text = at + (at[1] == '+' ? 3 : 1)) {
                int64_t factor = strtoll(text, &at, 10);
                factor = at == text ? 1 : factor;
                sum += *at == 'x' ? factor * counts[strtoll(at + 1, &at, 10) - 1] : 0;
            }
            assert_int_equal((sum - strtoll(text + 1, NULL, 10)) % modulus, 0);
        }
    }
}

static void check_proof(const mechanism *test, const lightsout_explanation *lesson) {
    const lightsout_step *witness = find_step(lesson, "witness");
    require(!find_step(lesson, "answer") && !witness != !find_step(lesson, "search"));
    if (!witness) {
        return;
    }
    uint64_t modulus = lightsout_result_modulus(lightsout_explanation_result(lesson));
    const uint8_t *marks = layer(witness, "start", LIGHTSOUT_DRAWN_MARKS);
    int64_t weights[MOST_DIALS];
    uint64_t sum = 0;
    require(marks);
    for (size_t light = 0; light < test->lights; light++) {
        weights[light] = marks[light];
        sum += (uint64_t)marks[light] * test->start[light];
    }
    bool valid = false;
    assert_ok(lightsout_check_weights(test->puzzle, weights, test->lights, modulus, &valid, NULL));
    require(valid && number(witness, "start_sum") == sum % modulus &&
            number(witness, "target_sum") != sum % modulus);
}

static void lessons_agree_with_a_search_over_boards(void **state) {
    (void)state;
    lo_random random = {3};
    for (size_t round = 0; round < test_rounds(600); round++) {
        mechanism test = random_mechanism(&random, 6);
        for (size_t button = 0; button < test.buttons; button++) {
            char name[24];
            snprintf(name, sizeof name, "B%zu", button);
            assert_ok(lightsout_puzzle_set_label(test.puzzle, LIGHTSOUT_BUTTON_LABEL, button, name,
                                                 NULL));
        }
        int64_t counts[MOST_LEVERS];
        uint64_t least = cheapest_by_states(&test, counts);
        lightsout_explanation *lesson = NULL;
        assert_ok(lightsout_explain(NULL, test.puzzle, NULL, NULL, &lesson, NULL));
        assert_int_equal(number(find_step(lesson, "answer"), "cost"), least);
        check_stages(&test, lesson, least);
        if (least == NEVER) {
            check_proof(&test, lesson);
        } else {
            check_answer(&test, lesson, counts);
        }
        if (least != NEVER && !find_step(lesson, "simpler")) {
            check_factors(lesson, counts);
        }
        lightsout_explanation_free(lesson);
        lightsout_puzzle_free(test.puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(lessons_agree_with_a_search_over_boards)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
