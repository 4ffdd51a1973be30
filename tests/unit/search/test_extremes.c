/* The hardest board, the lightest pattern and levels with no tie, beside every list of counts. */
#include "generate/hardest/descent.h"
#include "search/split.h"
#include "solve/solver.h"
#include "support/census.h"
#include "support/oracle.h"
#include "support/states.h"
#include "support/trials.h"

enum { FEW_LISTS = 20000, MANY_LISTS = 300000 };

/* Mechanisms of every kind, and grids with holes, locks and lights that do not count. */
static lightsout_puzzle *counted_puzzle(lo_random *random, board_census *census) {
    for (;;) {
        lightsout_puzzle *puzzle =
            lo_random_below(random, 2)
                ? random_mechanism(random, 6).puzzle
                : random_small_puzzle(random, (unsigned)between(random, 2, 6), FEW_LISTS);
        if (take_board_census(census, puzzle, FEW_LISTS)) {
            return puzzle;
        }
        lightsout_puzzle_free(puzzle);
    }
}

static void check_hardest(lightsout_solver *solver, const board_census *census, bool must_close) {
    lightsout_puzzle *board = NULL;
    uint64_t bound = 0;
    assert_ok(lightsout_find_hardest(solver, census->puzzle, &board, &bound, NULL));
    assert_int_equal(census_of(census, board).cost, lightsout_puzzle_par(board));
    assert_true(bound >= census->hardest);
    assert_true(!must_close || bound == (uint64_t)lightsout_puzzle_par(board));
    lightsout_puzzle_free(board);
}

static void the_hardest_board_is_the_dearest_of_all(void **state) {
    (void)state;
    lo_random random = {1};
    for (size_t round = 0; round < test_rounds(300); round++) {
        board_census census;
        lightsout_puzzle *puzzle = counted_puzzle(&random, &census);
        check_hardest(NULL, &census, true);
        free(census.entries);
        lightsout_puzzle_free(puzzle);
    }
}

/* Wiring with more buttons than lights, so that it has quiet patterns. */
static lightsout_puzzle *crowded_wiring(lo_random *random, size_t most_lists) {
    static const unsigned STATES[] = {2, 2, 2, 2, 3, 3, 4, 5, 6, 8};
    unsigned states = STATES[lo_random_below(random, sizeof STATES / sizeof *STATES)];
    size_t buttons = 0;
    for (size_t lists = states; lists <= most_lists; lists *= states) {
        buttons++;
    }
    size_t lights = buttons - between(random, 1, (buttons + 1) / 2);
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_wired(lights, states, &puzzle, NULL));
    uint64_t kind = lo_random_below(random, 6);
    for (size_t button = 0; button < buttons; button++) {
        size_t wires[6];
        size_t count = between(random, 1, 6);
        for (size_t i = 0; i < count; i++) {
            wires[i] = (size_t)lo_random_below(random, lights);
        }
        assert_ok(lightsout_puzzle_add_button(puzzle, wires, count, NULL));
        uint32_t cost = (uint32_t)between(random, 1, kind == 0 ? 1000000 : kind == 1 ? 3 : 1);
        assert_ok(lightsout_puzzle_set_cost(puzzle, button, cost, NULL));
        assert_ok(lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_BOTH_WAYS, button,
                                             kind == 2 && lo_random_below(random, 3), NULL));
    }
    return puzzle;
}

/* The search itself, which the library would pass over for a puzzle of so few boards. */
static uint64_t hardest_by_descent(const lightsout_puzzle *puzzle) {
    lo_call call;
    lo_system *system = NULL;
    const lo_span *kernel = NULL;
    lo_tariff tariff;
    uint32_t *entries = NULL;
    lo_vector zero;
    lo_split split;
    lo_call_begin(&call, NULL, NULL);
    assert_ok(lo_call_system(&call, puzzle, &system));
    assert_ok(lo_system_kernel(system, &call.control, &kernel));
    assert_ok(lo_tariff_init(&tariff, puzzle, &entries, NULL));
    require(lo_vector_init(&zero, puzzle->buttons, puzzle->states));
    lo_prices prices = {.costs = entries ? entries : puzzle->costs, .tariff = tariff};
    assert_ok(lo_split_span(kernel, &zero, prices.costs, &call.control, &split));
    uint64_t total = 0;
    bool touched[CENSUS_MOST] = {false};
    for (lo_part *part = split.parts; part < split.parts + split.count; part++) {
        lo_hardness hardness;
        assert_ok(lo_harden_part(part, &(lo_prices){.costs = part->costs, .tariff = tariff},
                                 &call.control, &hardness));
        assert_int_equal(hardness.reached, hardness.bound);
        total += hardness.reached;
        for (size_t i = 0; i < part->length; i++) {
            touched[part->buttons[i]] = true;
        }
    }
    for (size_t button = 0; button < puzzle->buttons; button++) {
        bool both_ways = lo_range_of(puzzle, button).both_ways;
        unsigned dearest = both_ways ? puzzle->states / 2 : puzzle->states - 1;
        total += touched[button] ? 0 : lo_price(&prices, button, dearest);
    }
    lo_split_release(&split);
    lo_vector_release(&zero);
    lo_free(entries);
    lo_call_end(&call, LIGHTSOUT_OK);
    return total;
}

static void the_descent_finds_the_dearest_board(void **state) {
    (void)state;
    lo_random random = {2};
    for (size_t round = 0; round < test_rounds(240); round++) {
        bool big = round % 12 == 0;
        lightsout_puzzle *puzzle = crowded_wiring(&random, big ? MANY_LISTS : 5000);
        board_census census;
        require(take_board_census(&census, puzzle, MANY_LISTS));
        assert_int_equal(hardest_by_descent(puzzle), census.hardest);
        if (big) {
            check_hardest(NULL, &census, true);
        }
        free(census.entries);
        lightsout_puzzle_free(puzzle);
    }
}

static void check_lightest(lightsout_solver *solver, const board_census *census, bool must_close) {
    lightsout_result *found = NULL;
    assert_ok(lightsout_find_lightest(solver, census->puzzle, &found, NULL));
    lightsout_outcome outcome = lightsout_result_outcome(found);
    assert_true(!must_close || lightsout_result_ties_settled(found) ||
                outcome == LIGHTSOUT_IMPOSSIBLE);
    if (outcome == LIGHTSOUT_IMPOSSIBLE) {
        assert_int_equal(census->lightest, UINT64_MAX);
    } else if (outcome != LIGHTSOUT_UNKNOWN) {
        assert_in_range(census->lightest, lightsout_result_lower_bound(found),
                        lightsout_result_cost(found));
    }
    int64_t counts[CENSUS_MOST];
    size_t length = lightsout_result_list(found, LIGHTSOUT_COUNTS, 0, CENSUS_MOST, counts);
    for (size_t button = 0; lightsout_result_ties_settled(found) && button < length; button++) {
        assert_int_equal((counts[button] + census->period) % census->period,
                         census->pattern[button]);
    }
    lightsout_result_free(found);
}

static void the_lightest_pattern_is_the_first_of_the_cheapest(void **state) {
    (void)state;
    lo_random random = {3};
    for (size_t round = 0; round < test_rounds(600); round++) {
        board_census census;
        lightsout_puzzle *puzzle =
            round % 2 ? counted_puzzle(&random, &census) : crowded_wiring(&random, FEW_LISTS);
        require(round % 2 || take_board_census(&census, puzzle, FEW_LISTS));
        if (census.period <= 256) {
            check_lightest(NULL, &census, true);
        }
        free(census.entries);
        lightsout_puzzle_free(puzzle);
    }
}

static void a_stopped_search_keeps_true_bounds(void **state) {
    (void)state;
    lo_random random = {4};
    for (size_t round = 0; round < test_rounds(6); round++) {
        lightsout_puzzle *puzzle = crowded_wiring(&random, MANY_LISTS);
        board_census census;
        require(take_board_census(&census, puzzle, MANY_LISTS));
        for (long poll = 1; poll < 3000; poll += 1 + poll / 4) {
            lightsout_solver *solver = lightsout_solver_new();
            require(solver);
            solver->settings.tuning.stop_at_poll = poll;
            check_hardest(solver, &census, false);
            check_lightest(solver, &census, false);
            lightsout_solver_free(solver);
        }
        free(census.entries);
        lightsout_puzzle_free(puzzle);
    }
}

/* Gives how many levels there were. */
static size_t check_untied_levels(const board_census *census, uint64_t par) {
    lightsout_generator *generator = NULL;
    assert_ok(lightsout_generator_new(census->puzzle, (int64_t)par, 0, NULL, &generator, NULL));
    assert_ok(lightsout_generator_set(generator, LIGHTSOUT_LEVEL_UNIQUE, 1, NULL));
    size_t given = 0;
    lightsout_puzzle *level = NULL;
    for (; lightsout_generator_next(generator, NULL, &level, NULL) == LIGHTSOUT_OK && level;
         given++) {
        assert_int_equal(census_of(census, level).cost, par);
        assert_int_equal(census_of(census, level).ties, 1);
        lightsout_puzzle_free(level);
    }
    lightsout_generator_free(generator);
    return given;
}

static void unique_levels_are_just_those_with_no_tie(void **state) {
    (void)state;
    lo_random random = {5};
    size_t tied = 0;
    for (size_t round = 0; round < test_rounds(200); round++) {
        board_census census;
        lightsout_puzzle *puzzle =
            round % 2 ? counted_puzzle(&random, &census) : crowded_wiring(&random, 2000);
        require(round % 2 || take_board_census(&census, puzzle, FEW_LISTS));
        uint64_t par = census.entries[lo_random_below(&random, census.boards)].cost;
        size_t untied = 0;
        for (size_t board = 0; board < census.boards; board++) {
            untied += census.entries[board].cost == par && census.entries[board].ties == 1;
            tied += par != UINT64_MAX && census.entries[board].cost == par &&
                    census.entries[board].ties > 1;
        }
        if (par != UINT64_MAX && census.period <= 256 && !lightsout_puzzle_same(puzzle)) {
            assert_int_equal(check_untied_levels(&census, par), untied);
        } else if (par != UINT64_MAX && census.period <= 256) {
            assert_int_equal(check_untied_levels(&census, par) > 0, untied > 0);
        }
        free(census.entries);
        lightsout_puzzle_free(puzzle);
    }
    assert_true(tied > 0 || test_rounds(200) < 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hardest_board_is_the_dearest_of_all),
        cmocka_unit_test(the_descent_finds_the_dearest_board),
        cmocka_unit_test(the_lightest_pattern_is_the_first_of_the_cheapest),
        cmocka_unit_test(a_stopped_search_keeps_true_bounds),
        cmocka_unit_test(unique_levels_are_just_those_with_no_tie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
