/* Each method, and the chooser, against the price of every solution. */
#include "support/oracle.h"
#include "support/shapes.h"
#include "support/trials.h"

static const unsigned STATES[] = {2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 12, 16, 30, 255, 256};
static const double MOST_SOLUTIONS = 5000;

static unsigned random_states(lo_random *random) {
    return STATES[lo_random_below(random, sizeof STATES / sizeof *STATES)];
}

static lightsout_puzzle *any_shape(lo_random *random) {
    unsigned states = random_states(random);
    size_t lights = between(random, 1, lo_random_below(random, 4) ? 8 : 90);
    switch (lo_random_below(random, 4)) {
    case 0:
        return random_mixed_grid(random, between(random, 1, 9), between(random, 1, 9), states);
    case 1:
        return random_tree_puzzle(random, between(random, 2, 150), between(random, 1, 100), states);
    default: {
        lightsout_puzzle *puzzle = random_wiring(random, lights, lights + between(random, 0, 12),
                                                 between(random, 2, 9), states);
        lightsout_puzzle_set_same(puzzle, lo_random_below(random, 4) == 0);
        return puzzle;
    }
    }
}

static lightsout_puzzle *rowcol_shape(lo_random *random) {
    unsigned states = (unsigned)between(random, 2, 6);
    size_t period = lo_random_below(random, 3) ? states : between(random, 1, 3);
    lightsout_puzzle *puzzle =
        patterned_grid(1 + period * between(random, 1, 6 / period),
                       1 + period * between(random, 1, 10 / period), states, "rowcol");
    if (lo_random_below(random, 8) == 0) {
        sprinkle(random, puzzle, lo_random_below(random, 2) ? LIGHTSOUT_HOLES : LIGHTSOUT_LOCKED,
                 50);
    }
    return puzzle;
}

static trial random_trial(lo_random *random, lightsout_puzzle *(*shape)(lo_random *)) {
    trial made;
    lightsout_puzzle *puzzle = NULL;
    do {
        puzzle = shape(random);
        scramble(random, puzzle);
        give_random_costs(random, puzzle);
    } while (!trial_init(&made, puzzle, lo_random_below(random, 5) == 0, MOST_SOLUTIONS));
    return made;
}

/* Runs it whole, for any tie, with short lists, and stopped. It must prove `percent` of the whole
 * runs. */
static void check_method(const char *method, lightsout_puzzle *(*shape)(lo_random *), size_t rounds,
                         size_t percent) {
    lo_random random = {rounds};
    size_t proven = 0;
    rounds = test_rounds(rounds) + 10;
    for (size_t round = 0; round < rounds; round++) {
        trial test = random_trial(&random, shape);
        lo_settings settings = trial_settings(&random, method);
        bool settled = trial_check(&test, &settings);
        proven += settled;
        test.any_tie = true;
        assert_true(trial_check(&test, &settings) >= settled);
        test.any_tie = round % 3 == 0;
        settings.tuning.list_limit = (size_t)4 << lo_random_below(&random, 7);
        trial_check(&test, &settings);
        for (long poll = 1; poll < 100;
             poll += 1 + (long)lo_random_below(&random, (uint64_t)poll)) {
            settings.tuning.stop_at_poll = poll;
            if (trial_check(&test, &settings)) {
                break;
            }
        }
        trial_release(&test);
    }
    assert_in_range(proven, rounds * percent / 100, rounds);
}

static void chooser_matches_listing(void **state) {
    (void)state;
    check_method(NULL, any_shape, 500, 100);
}

static void walk_matches_listing(void **state) {
    (void)state;
    check_method("walk", any_shape, 301, 100);
}

static void fold_matches_listing(void **state) {
    (void)state;
    check_method("fold", any_shape, 302, 100);
}

static void information_sets_match_listing(void **state) {
    (void)state;
    check_method("infosets", any_shape, 303, 100);
}

/* Random codes, which reach the sieve and the choice among orders. */
static lightsout_puzzle *code_shape(lo_random *random) {
    size_t lights = between(random, 10, 70);
    return random_wiring(random, lights, lights + between(random, 8, 12), lights, 2);
}

static void information_sets_match_listing_on_codes(void **state) {
    (void)state;
    check_method("infosets", code_shape, 308, 100);
}

static lightsout_puzzle *few_lights(lo_random *random) {
    unsigned states = random_states(random);
    size_t lights = between(random, 1, states == 2 ? 10 : states < 10 ? 4 : states < 100 ? 2 : 1);
    return random_wiring(random, lights, between(random, 1, lights + 12), 6, states);
}

static void syndromes_match_listing(void **state) {
    (void)state;
    check_method("syndromes", few_lights, 304, 80);
}

static lightsout_puzzle *narrow_shape(lo_random *random) {
    unsigned states = random_states(random);
    if (states > 4 || lo_random_below(random, 3) == 0) {
        return states > 16 || lo_random_below(random, 2)
                   ? random_tree_puzzle(random, between(random, 2, 60), between(random, 1, 40),
                                        states)
                   : few_lights(random);
    }
    return random_mixed_grid(random, between(random, 1, states == 2 ? 4 : 2), between(random, 1, 5),
                             states);
}

static void narrow_matches_listing(void **state) {
    (void)state;
    check_method("narrow", narrow_shape, 305, 95);
}

static lightsout_puzzle *sparse_shape(lo_random *random) {
    unsigned states = (unsigned)between(random, 2, 6);
    size_t lights = between(random, 1, 24 / states);
    lightsout_puzzle *puzzle =
        lo_random_below(random, 3)
            ? random_wiring(random, lights, lights + between(random, 1, 10), 4, states)
            : patterned_grid(between(random, 1, 4), between(random, 1, 10 / states), states,
                             "king");
    lightsout_puzzle_set_same(puzzle, lo_random_below(random, 4) == 0);
    return puzzle;
}

/* It leaves the nearest board alone, and costs too far apart. */
static void branching_matches_listing(void **state) {
    (void)state;
    check_method("branch", sparse_shape, 307, 70);
}

static lightsout_puzzle *graph_shape(lo_random *random) {
    size_t lights = between(random, 1, 60);
    lightsout_puzzle *puzzle = random_wiring(random, lights, lights + between(random, 1, 8), 2, 2);
    lightsout_puzzle_set_same(puzzle, lo_random_below(random, 10) == 0);
    return puzzle;
}

/* It leaves the nearest board alone, and a common state. */
static void matching_matches_listing(void **state) {
    (void)state;
    check_method("matching", graph_shape, 309, 70);
}

static void lines_match_listing(void **state) {
    (void)state;
    check_method("lines", rowcol_shape, 306, 60);
}

static lightsout_puzzle *king_shape(lo_random *random) {
    return king_grid(2 + 3 * between(random, 1, 2), 2 + 3 * between(random, 1, 2),
                     (unsigned)between(random, 2, 3), false);
}

static void lines_match_listing_under_king(void **state) {
    (void)state;
    check_method("lines", king_shape, 109, 100);
}

static void improving_proves_nothing_and_loses_nothing(void **state) {
    (void)state;
    lo_random random = {7};
    for (size_t round = 0; round < test_rounds(150); round++) {
        trial test = random_trial(&random, any_shape);
        lo_settings settings = trial_settings(&random, "improve");
        settings.tuning.stop_at_poll = (long)between(&random, 1, 40);
        assert_false(trial_check(&test, &settings));
        trial_release(&test);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chooser_matches_listing),
        cmocka_unit_test(walk_matches_listing),
        cmocka_unit_test(fold_matches_listing),
        cmocka_unit_test(information_sets_match_listing),
        cmocka_unit_test(information_sets_match_listing_on_codes),
        cmocka_unit_test(syndromes_match_listing),
        cmocka_unit_test(narrow_matches_listing),
        cmocka_unit_test(branching_matches_listing),
        cmocka_unit_test(matching_matches_listing),
        cmocka_unit_test(lines_match_listing),
        cmocka_unit_test(lines_match_listing_under_king),
        cmocka_unit_test(improving_proves_nothing_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
