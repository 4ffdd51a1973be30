/* Islands searched in groups give the answer of one search of the whole puzzle. */
#include "support/oracle.h"

#include "model/result.h"
#include "search/groups.h"
#include "solve/solve.h"

enum { SIDE = 12, CELLS = SIDE * SIDE };

static void mark(lightsout_puzzle *puzzle, lightsout_layer layer, size_t cell) {
    assert_ok(lightsout_puzzle_set(puzzle, layer, cell, 1, &(uint8_t){1}, NULL));
}

/* Walls of holes part the islands, whose buttons then interleave in reading order. */
static lightsout_puzzle *walled_grid(lo_random *random, unsigned states) {
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_grid(SIDE, SIDE, states, &puzzle, NULL));
    bool costs = lo_random_below(random, 2);
    for (size_t cell = 0; cell < CELLS; cell++) {
        uint64_t kind = lo_random_below(random, 8);
        if (cell % 3 == 2 || cell / SIDE % 4 == 3) {
            mark(puzzle, LIGHTSOUT_HOLES, cell);
        } else if (kind < 3) {
            mark(puzzle, kind == 0 ? LIGHTSOUT_LOCKED : LIGHTSOUT_IGNORED, cell);
        }
        uint32_t cost = costs ? 1 + (uint32_t)lo_random_below(random, 3) : 1;
        assert_ok(lightsout_puzzle_set_cost(puzzle, cell, cost, NULL));
    }
    scramble(random, puzzle);
    return puzzle;
}

static lightsout_result *solve_for(const lightsout_puzzle *puzzle, lightsout_goal goal) {
    lo_call call;
    lo_call_begin(&call, NULL, NULL);
    lightsout_result *result = NULL;
    assert_ok(lo_call_end(&call, lo_call_solve(&call, puzzle, goal, &result)));
    return result;
}

/* Gives whether the search was proven. */
static bool compare(const lightsout_puzzle *puzzle, size_t group_size, long stop_at_poll) {
    lightsout_result *whole = solve_for(puzzle, LIGHTSOUT_GOAL_CHEAPEST);
    lightsout_result *any = solve_for(puzzle, LIGHTSOUT_GOAL_ANY);
    lo_settings settings = {.tuning.stop_at_poll = stop_at_poll};
    lo_control control;
    lo_control_init(&control, &settings, NULL);
    lo_search search = {
        .puzzle = puzzle, .costs = puzzle->costs, .control = &control, .solution = &any->solution};
    bool searched = false;
    assert_ok(lo_search_groups(&search, group_size, &searched));
    require(searched && search.lower_bound <= whole->cost);
    uint8_t counts[CELLS];
    size_t wrong = 1;
    lightsout_result_solution(any, 0, CELLS, counts);
    assert_ok(lightsout_check_solution(puzzle, counts, CELLS, &wrong, NULL));
    require(wrong == 0);
    if (search.proven) {
        require(search.lower_bound == whole->cost);
        require(lo_vector_compare(&any->solution, &whole->solution) == 0);
    }
    lightsout_result_free(any);
    lightsout_result_free(whole);
    return search.proven;
}

static void groups_agree_with_the_whole(void **state) {
    (void)state;
    static const unsigned STATES[] = {2, 2, 3, 4, 6};
    lo_random random = {1};
    for (size_t round = 0; round < test_rounds(200); round++) {
        lightsout_puzzle *puzzle = walled_grid(&random, STATES[round % 5]);
        require(compare(puzzle, 1 + lo_random_below(&random, 20), 0));
        lightsout_puzzle_free(puzzle);
    }
}

static void a_stop_leaves_a_solution_and_a_true_bound(void **state) {
    (void)state;
    lo_random random = {2};
    lightsout_puzzle *puzzle = walled_grid(&random, 3);
    long poll = 1;
    while (!compare(puzzle, 12, poll)) {
        poll++;
    }
    require(poll > 1);
    lightsout_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(groups_agree_with_the_whole),
        cmocka_unit_test(a_stop_leaves_a_solution_and_a_true_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
