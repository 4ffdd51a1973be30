/* Rules of order, against a shortest path over all boards. */
#include "support/sequences.h"
#include "support/trials.h"

#include "model/result.h"
#include "solve/solver.h"

typedef struct {
    lightsout_outcome outcome;
    bool ties_open;
    uint64_t cost;
    uint64_t lower_bound;
    size_t length;
    int64_t order[LONGEST_SEQUENCE];
} answer;

static answer solve(const lightsout_puzzle *puzzle, lightsout_goal goal, lo_tuning tuning,
                    bool any_fewest) {
    lightsout_solver *solver = lightsout_solver_new();
    require(solver);
    lightsout_solver_set_goal(solver, goal);
    solver->settings.tuning = tuning;
    solver->settings.any_fewest = any_fewest;
    lightsout_result *result = NULL;
    assert_ok(lightsout_solve(solver, puzzle, &result, NULL));
    answer got = {.outcome = lightsout_result_outcome(result),
                  .ties_open = result->ties_open,
                  .cost = lightsout_result_cost(result),
                  .lower_bound = lightsout_result_lower_bound(result)};
    got.length = lightsout_result_list(result, LIGHTSOUT_ORDER, 0, LONGEST_SEQUENCE, got.order);
    int64_t count = 0;
    uint64_t cost = 0;
    for (size_t b = 0; lightsout_result_list(result, LIGHTSOUT_COUNTS, b, 1, &count); b++) {
        cost += (uint64_t)count * lightsout_puzzle_cost(puzzle, b);
    }
    assert_int_equal(cost, got.cost);
    lightsout_result_free(result);
    lightsout_solver_free(solver);
    return got;
}

/* The library has replayed the sequence. */
static lightsout_outcome check(const ruled_puzzle *test, const sequence *best, lightsout_goal goal,
                               lo_tuning tuning) {
    answer got = solve(test->puzzle, goal, tuning, false);
    if (got.outcome == LIGHTSOUT_IMPOSSIBLE) {
        assert_true(best->cost == UINT64_MAX);
    } else if (got.outcome != LIGHTSOUT_UNKNOWN) {
        assert_in_range(best->cost, got.lower_bound, got.cost);
    }
    assert_false(got.ties_open && goal == LIGHTSOUT_GOAL_CHEAPEST && !tuning.method);
    if (got.outcome == LIGHTSOUT_OPTIMAL) {
        assert_int_equal(got.cost, best->cost);
    }
    if (got.outcome == LIGHTSOUT_OPTIMAL && !got.ties_open) {
        assert_int_equal(got.length, best->length);
        assert_memory_equal(got.order, best->order, best->length * sizeof *got.order);
    }
    return got.outcome;
}

static void answers_and_ties_agree_with_a_search_over_boards(void **state) {
    (void)state;
    lo_random random = {1};
    size_t outcomes[LIGHTSOUT_UNKNOWN + 1] = {0};
    for (size_t round = 0; round < test_rounds(5000); round++) {
        ruled_puzzle test = random_ruled_puzzle(&random);
        sequence best = first_cheapest_sequence(&test);
        outcomes[check(&test, &best, LIGHTSOUT_GOAL_CHEAPEST, (lo_tuning){0})]++;
        assert_int_not_equal(check(&test, &best, LIGHTSOUT_GOAL_ANY, (lo_tuning){0}),
                             LIGHTSOUT_UNKNOWN);
        answer fewest = solve(test.puzzle, LIGHTSOUT_GOAL_CHEAPEST, (lo_tuning){0}, true);
        assert_int_equal(fewest.outcome == LIGHTSOUT_OPTIMAL ? fewest.cost : UINT64_MAX, best.cost);
        lightsout_puzzle_free(test.puzzle);
    }
    assert_int_equal(outcomes[LIGHTSOUT_FEASIBLE] + outcomes[LIGHTSOUT_UNKNOWN], 0);
    assert_true(outcomes[LIGHTSOUT_OPTIMAL] > 0 && outcomes[LIGHTSOUT_IMPOSSIBLE] > 0);
}

static void each_method_is_right_alone_and_when_stopped(void **state) {
    (void)state;
    static const char *const METHODS[] = {"order-parity", "order-wander", "order-pairs",
                                          "order-boards"};
    lo_random random = {2};
    size_t answered[4] = {0};
    for (size_t round = 0; round < test_rounds(1000); round++) {
        ruled_puzzle test = random_ruled_puzzle(&random);
        sequence best = first_cheapest_sequence(&test);
        for (size_t i = 0; i < 4; i++) {
            lo_tuning tuning = {METHODS[i], .stop_at_poll = (long)between(&random, 1, 8)};
            answered[i] +=
                check(&test, &best, LIGHTSOUT_GOAL_CHEAPEST, tuning) != LIGHTSOUT_UNKNOWN;
        }
        lightsout_puzzle_free(test.puzzle);
    }
    assert_true(answered[1] > answered[0] && answered[2] > answered[0] &&
                answered[3] > answered[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_and_ties_agree_with_a_search_over_boards),
        cmocka_unit_test(each_method_is_right_alone_and_when_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
