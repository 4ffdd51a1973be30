/* The lattice search on puzzles too large for the oracle. test_mechanisms.c has the small ones. */
#include "support/dials.h"
#include "support/trials.h"

#include "solve/solver.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    lightsout_status status;
    lightsout_outcome outcome;
    uint64_t cost;
    uint64_t bound;
    const char *method;
    int64_t counts[MOST_LEVERS];
} verdict;

/* The library replays each answer, so any solution here is one, and within its limits. */
static verdict solve_with(const lightsout_puzzle *puzzle, lightsout_goal goal, lo_tuning tuning) {
    lightsout_solver *solver = lightsout_solver_new();
    require(solver);
    solver->settings.tuning = tuning;
    lightsout_solver_set_goal(solver, goal);
    lightsout_result *result = NULL;
    verdict found = {.status = lightsout_solve(solver, puzzle, &result, NULL)};
    if (result) {
        found.outcome = lightsout_result_outcome(result);
        found.cost = lightsout_result_cost(result);
        found.bound = lightsout_result_lower_bound(result);
        found.method = lightsout_result_method(result, 0);
        lightsout_result_list(result, LIGHTSOUT_COUNTS, 0, MOST_LEVERS, found.counts);
    }
    lightsout_result_free(result);
    lightsout_solver_free(solver);
    return found;
}

static verdict cheapest(const lightsout_puzzle *puzzle, const char *method) {
    verdict found = solve_with(puzzle, LIGHTSOUT_GOAL_CHEAPEST, (lo_tuning){.method = method});
    assert_ok(found.status);
    assert_true(found.outcome == LIGHTSOUT_OPTIMAL || found.outcome == LIGHTSOUT_IMPOSSIBLE);
    return found;
}

static void check_against(lo_random *random, mechanism *test, const char *method) {
    wire_dials(test);
    verdict expected = cheapest(test->puzzle, method);
    verdict found = cheapest(test->puzzle, "lattice");
    assert_int_equal(found.outcome, expected.outcome);
    assert_memory_equal(found.counts, expected.counts, sizeof found.counts);

    verdict any = solve_with(test->puzzle, LIGHTSOUT_GOAL_ANY, (lo_tuning){0});
    assert_ok(any.status);
    assert_int_equal(any.outcome <= LIGHTSOUT_FEASIBLE, expected.outcome == LIGHTSOUT_OPTIMAL);

    lo_tuning stop = {.method = "lattice", .stop_at_poll = (long)between(random, 1, 60)};
    verdict stopped = solve_with(test->puzzle, LIGHTSOUT_GOAL_CHEAPEST, stop);
    assert_ok(stopped.status);
    if (stopped.outcome != LIGHTSOUT_UNKNOWN) {
        assert_in_range(expected.cost, stopped.bound, stopped.cost);
    }
    lightsout_puzzle_free(test->puzzle);
}

static void long_periods_agree_with_backtracking(void **state) {
    (void)state;
    lo_random random = {1};
    for (size_t round = 0; round < test_rounds(300); round++) {
        mechanism test = random_dials(&random, between(&random, 3, 5), between(&random, 2, 8), 13);
        test.states[0] = 17;
        test.states[1] = 16;
        for (size_t b = 0; b < test.buttons; b++) {
            /* Backtracking is too slow where some presses are almost free. */
            test.costs[b] = test.costs[b] > 5 ? 7 : test.costs[b];
        }
        check_against(&random, &test, "backtrack");
    }
}

static void equal_wheels_agree_with_the_walk(void **state) {
    (void)state;
    lo_random random = {2};
    for (size_t round = 0; round < test_rounds(400); round++) {
        size_t lights = between(&random, 2, 8);
        mechanism test = random_dials(&random, lights, lights + between(&random, 1, 2), 8);
        unsigned states = (unsigned)between(&random, 8, 100);
        for (size_t light = 0; light < lights; light++) {
            test.states[light] = states;
        }
        check_against(&random, &test, "walk");
    }
}

/* Buttons that each turn every dial by 1, which must all come to show `presses`. */
static mechanism counter(const unsigned *marks, size_t dials, size_t buttons, int64_t presses) {
    mechanism test = {.lights = dials, .buttons = buttons};
    for (size_t light = 0; light < dials; light++) {
        test.states[light] = marks[light];
        test.target[light] = (uint8_t)(presses % marks[light]);
        for (size_t b = 0; b < buttons; b++) {
            test.steps[b][light] = 1;
            test.costs[b] = 1;
            test.limits[b] = -1;
        }
    }
    return test;
}

static const unsigned TO_THIRTY[] = {29, 23, 19, 17, 13, 11, 7, 25, 27, 16, 30, 28};
static const int64_t PERIOD_TO_THIRTY = 2329089562800;

static void huge_counts_are_exact_and_ties_are_settled(void **state) {
    (void)state;
    int64_t presses = PERIOD_TO_THIRTY - 987654321987;
    for (size_t buttons = 1; buttons <= 2; buttons++) {
        for (int both_ways = 0; both_ways <= 1; both_ways++) {
            mechanism test = counter(TO_THIRTY, 12, buttons, presses);
            test.both_ways[0] = test.both_ways[1] = both_ways;
            wire_dials(&test);
            verdict found = cheapest(test.puzzle, NULL);
            assert_int_equal(found.counts[buttons - 1], both_ways ? -987654321987 : presses);
            assert_int_equal(found.cost, both_ways ? 987654321987 : presses);
            lightsout_puzzle_free(test.puzzle);
        }
    }
}

static void the_cost_is_proven_before_countless_ties(void **state) {
    (void)state;
    mechanism test = counter(TO_THIRTY, 12, 5, 98765432101);
    wire_dials(&test);
    verdict found = solve_with(test.puzzle, LIGHTSOUT_GOAL_CHEAPEST,
                               (lo_tuning){.method = "lattice", .stop_at_poll = 2000});
    assert_int_equal(found.outcome, LIGHTSOUT_OPTIMAL);
    assert_int_equal(found.cost, 98765432101);
    lightsout_puzzle_free(test.puzzle);
}

static void numbers_past_the_limits_are_refused(void **state) {
    (void)state;
    static const unsigned LARGE[] = {256, 251, 243, 241, 239, 233, 229};
    mechanism tests[] = {counter(LARGE, 6, 2, 123456789012345), counter(LARGE, 7, 1, 1),
                         counter(TO_THIRTY, 12, 2, PERIOD_TO_THIRTY - 1)};
    tests[2].costs[0] = tests[2].costs[1] = 1000000;
    for (size_t i = 0; i < 3; i++) {
        wire_dials(&tests[i]);
        verdict found = solve_with(tests[i].puzzle, LIGHTSOUT_GOAL_CHEAPEST, (lo_tuning){0});
        assert_int_equal(found.status, i == 0 ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_LIMIT);
        assert_int_equal(found.bound, i == 0 ? 123456789012345 : 0);
        lightsout_puzzle_free(tests[i].puzzle);
    }
}

static void twelve_dials_are_proven_by_the_lattice(void **state) {
    (void)state;
    lo_random random = {3};
    size_t by_lattice = 0;
    for (size_t round = 0; round < test_rounds(20); round++) {
        mechanism test = random_dials(&random, 12, 12, 30);
        memcpy(test.states, TO_THIRTY, sizeof test.states);
        memset(test.start, 0, sizeof test.start);
        memset(test.target, 0, sizeof test.target);
        memset(test.limits, -1, sizeof test.limits);
        wire_dials(&test);
        uint64_t scramble = 0;
        for (size_t b = 0; b < test.buttons; b++) {
            int64_t presses = (int64_t)between(&random, 1, 40);
            assert_ok(lightsout_puzzle_turn(test.puzzle, b, -presses, NULL));
            scramble += (uint64_t)presses * test.costs[b];
        }
        verdict found = cheapest(test.puzzle, NULL);
        assert_in_range(found.cost, 1, scramble);
        by_lattice += found.method && strcmp(found.method, "lattice") == 0;
        lightsout_puzzle_free(test.puzzle);
    }
    assert_true(by_lattice > 0);
}

/* One light of 17 states among lights of 16: that leaves 16 * 17^4 solutions. */
static void a_large_grid_with_few_solutions_is_proven(void **state) {
    (void)state;
    for (size_t side = 31; side <= 42; side += 11) {
        lightsout_puzzle *puzzle = NULL;
        assert_ok(lightsout_puzzle_new_grid(side, side, 17, &puzzle, NULL));
        for (size_t light = 0; light < side * side; light++) {
            assert_ok(lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_LIGHT_STATES, light,
                                                 light == 100 ? 17 : 16, NULL));
        }
        for (size_t button = 0; button < side * side; button++) {
            assert_ok(lightsout_puzzle_turn(puzzle, button, button % 50 == 0 ? -3 : 0, NULL));
        }
        assert_int_equal(cheapest(puzzle, NULL).cost, 3 * ((side * side + 49) / 50));
        lightsout_puzzle_free(puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_periods_agree_with_backtracking),
        cmocka_unit_test(equal_wheels_agree_with_the_walk),
        cmocka_unit_test(huge_counts_are_exact_and_ties_are_settled),
        cmocka_unit_test(the_cost_is_proven_before_countless_ties),
        cmocka_unit_test(numbers_past_the_limits_are_refused),
        cmocka_unit_test(twelve_dials_are_proven_by_the_lattice),
        cmocka_unit_test(a_large_grid_with_few_solutions_is_proven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
