/* Mixed states, signed steps, both ways, limits and grids, against a shortest path over all boards.
 */
#include "support/dials.h"
#include "support/states.h"
#include "support/trials.h"

#include "search/methods.h"
#include "solve/solver.h"

#include <string.h>

static void check_witness(const mechanism *self, const lightsout_result *result) {
    int64_t weights[MOST_DIALS];
    int64_t modulus = (int64_t)lightsout_result_modulus(result);
    require(lightsout_result_list(result, LIGHTSOUT_WEIGHTS, 0, MOST_DIALS, weights) ==
            self->lights);
    int64_t gap = 0;
    for (size_t light = 0; light < self->lights; light++) {
        assert_int_equal(weights[light] * self->states[light] % modulus, 0);
        gap += weights[light] * ((self->same ? 0 : self->target[light]) - self->start[light]);
    }
    assert_int_not_equal(gap % modulus, 0);
    for (size_t button = 0; button < self->buttons; button++) {
        int64_t sum = 0;
        for (size_t light = 0; light < self->lights; light++) {
            sum += weights[light] * self->steps[button][light];
        }
        assert_int_equal(sum % modulus, 0);
    }
}

/* Without its limits it can be solved, unless only the common state is in the way. */
static void check_that_no_witness_exists(mechanism self) {
    int64_t counts[MOST_LEVERS];
    for (size_t button = 0; button < self.buttons; button++) {
        self.limits[button] = -1;
    }
    assert_true(cheapest_by_states(&self, counts) != UINT64_MAX ||
                (self.same && lo_is_mixed(self.puzzle)));
}

/* A method that is forced may not apply, and then leaves the puzzle unproven. */
static lightsout_outcome check_answer(const mechanism *self, const lo_settings *settings,
                                      uint64_t least, const int64_t *expected) {
    lightsout_solver *solver = lightsout_solver_new();
    require(solver);
    memcpy(&solver->settings, settings, sizeof *settings);
    lightsout_result *result = NULL;
    assert_ok(lightsout_solve(solver, self->puzzle, &result, NULL));
    lightsout_outcome outcome = lightsout_result_outcome(result);
    int64_t counts[MOST_LEVERS];
    if (outcome == LIGHTSOUT_IMPOSSIBLE) {
        assert_true(least == UINT64_MAX);
        lightsout_result_modulus(result) ? check_witness(self, result)
                                         : check_that_no_witness_exists(*self);
    } else if (outcome != LIGHTSOUT_UNKNOWN) {
        assert_in_range(least, lightsout_result_lower_bound(result), lightsout_result_cost(result));
    }
    if (outcome == LIGHTSOUT_OPTIMAL) {
        assert_int_equal(lightsout_result_cost(result), least);
    }
    if (lightsout_result_ties_settled(result)) {
        lightsout_result_list(result, LIGHTSOUT_COUNTS, 0, MOST_LEVERS, counts);
        assert_memory_equal(counts, expected, self->buttons * sizeof *counts);
    }
    lightsout_result_free(result);
    lightsout_solver_free(solver);
    return outcome;
}

static void answers_agree_with_a_search_over_boards(void **state) {
    (void)state;
    lo_random random = {1};
    size_t outcomes[LIGHTSOUT_UNKNOWN + 1] = {0};
    for (size_t round = 0; round < test_rounds(4000); round++) {
        mechanism test = random_mechanism(&random, 6);
        int64_t expected[MOST_LEVERS];
        uint64_t least = cheapest_by_states(&test, expected);
        lo_settings settings = trial_settings(&random, NULL);
        settings.any_fewest = round % 4 == 0;
        outcomes[check_answer(&test, &settings, least, expected)]++;
        lightsout_puzzle_free(test.puzzle);
    }
    assert_int_equal(outcomes[LIGHTSOUT_FEASIBLE] + outcomes[LIGHTSOUT_UNKNOWN], 0);
    assert_true(outcomes[LIGHTSOUT_OPTIMAL] > 0 && outcomes[LIGHTSOUT_IMPOSSIBLE] > 0);
}

static void each_method_is_right_alone_and_when_stopped(void **state) {
    (void)state;
    lo_random random = {2};
    for (size_t round = 0; round < test_rounds(600); round++) {
        mechanism test = random_mechanism(&random, 5);
        int64_t expected[MOST_LEVERS];
        uint64_t least = cheapest_by_states(&test, expected);
        for (size_t i = 0; i < lo_method_count; i++) {
            lo_settings settings = trial_settings(&random, lo_methods[i].name);
            settings.tuning.stop_at_poll =
                (long)between(&random, 1, lo_methods[i].only_improves ? 30 : 100);
            check_answer(&test, &settings, least, expected);
        }
        lightsout_puzzle_free(test.puzzle);
    }
}

static void long_periods_agree_with_a_search_over_boards(void **state) {
    (void)state;
    static const char *const methods[] = {NULL, "lattice", "backtrack"};
    lo_random random = {3};
    size_t outcomes[LIGHTSOUT_UNKNOWN + 1] = {0};
    for (size_t round = 0; round < test_rounds(2000); round++) {
        mechanism test = random_long_period(&random);
        int64_t expected[MOST_LEVERS];
        uint64_t least = cheapest_by_states(&test, expected);
        for (size_t i = 0; i < sizeof methods / sizeof *methods; i++) {
            lo_settings settings = trial_settings(&random, methods[i]);
            outcomes[check_answer(&test, &settings, least, expected)]++;
            settings.tuning.stop_at_poll = (long)between(&random, 1, 40);
            check_answer(&test, &settings, least, expected);
        }
        lightsout_puzzle_free(test.puzzle);
    }
    assert_int_equal(outcomes[LIGHTSOUT_FEASIBLE] + outcomes[LIGHTSOUT_UNKNOWN], 0);
    assert_true(outcomes[LIGHTSOUT_OPTIMAL] > 0 && outcomes[LIGHTSOUT_IMPOSSIBLE] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_agree_with_a_search_over_boards),
        cmocka_unit_test(each_method_is_right_alone_and_when_stopped),
        cmocka_unit_test(long_periods_agree_with_a_search_over_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
