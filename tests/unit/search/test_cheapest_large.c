/* Searches too big to list naively: one method against another that shares nothing with it. */
#include "support/oracle.h"
#include "support/shapes.h"
#include "support/trials.h"

/* Takes the answer from `method`. False, with the puzzle freed, where it has one solution. */
static bool trial_by(trial *self, lo_random *random, lightsout_puzzle *puzzle, const char *method) {
    if (!trial_init(self, puzzle, false, 0)) {
        return false;
    }
    lo_settings settings = trial_settings(random, method);
    lo_vector_release(&self->expected);
    assert_true(trial_search(self, &settings, &self->expected, &self->cost));
    return true;
}

static void compare(lo_random *random, lightsout_puzzle *puzzle, const char *reference,
                    const char *method) {
    trial test;
    if (!trial_by(&test, random, puzzle, reference)) {
        return;
    }
    lo_settings settings = trial_settings(random, method);
    assert_true(trial_check(&test, &settings));
    test.any_tie = true;
    assert_true(trial_check(&test, &settings));
    test.any_tie = lo_random_below(random, 3) == 0;
    settings.tuning.method = lo_random_below(random, 2) ? method : NULL;
    settings.tuning.stop_at_poll = 1 + (long)lo_random_below(random, 30);
    trial_check(&test, &settings);
    trial_release(&test);
}

static lightsout_puzzle *scrambled(lo_random *random, lightsout_puzzle *puzzle) {
    scramble(random, puzzle);
    give_random_costs(random, puzzle);
    return puzzle;
}

static lightsout_puzzle *pressed(lo_random *random, lightsout_puzzle *puzzle, size_t presses) {
    for (size_t i = 0; i < presses; i++) {
        size_t button = (size_t)lo_random_below(random, puzzle->buttons);
        assert_ok(lightsout_puzzle_press(puzzle, button, 1, NULL));
    }
    return puzzle;
}

static void fold_matches_the_walk_over_many_units(void **state) {
    (void)state;
    static const unsigned shapes[][2] = {{2, 19}, {3, 12}, {4, 9}, {6, 7}, {12, 5}, {100, 3}};
    lo_random random = {1};
    for (size_t round = 0; round < test_rounds(12); round++) {
        const unsigned *shape = shapes[round % 6];
        lightsout_puzzle *puzzle = random_wiring(&random, 20, 20 + shape[1], 200, shape[0]);
        compare(&random, scrambled(&random, puzzle), "walk", "fold");
    }
}

static void lines_match_the_transform(void **state) {
    (void)state;
    lo_random random = {2};
    for (size_t round = 0; round < test_rounds(16); round++) {
        size_t rows = 9 + 2 * (size_t)lo_random_below(&random, 4);
        lightsout_puzzle *puzzle = patterned_grid(rows, 26 - rows, 2, "rowcol");
        puzzle = round % 2 ? scrambled(&random, puzzle) : pressed(&random, puzzle, 30);
        compare(&random, puzzle, "walsh", "lines");
    }
    compare(&random, scrambled(&random, patterned_grid(7, 10, 3, "rowcol")), "fold", "lines");
    compare(&random, scrambled(&random, patterned_grid(5, 9, 4, "rowcol")), "fold", "lines");
}

static lightsout_puzzle *king_board(lo_random *random, const unsigned shape[3], bool wrap) {
    lightsout_puzzle *puzzle = king_grid(shape[0], shape[1], shape[2], wrap);
    return !wrap || lo_random_below(random, 3) ? scrambled(random, puzzle)
                                               : pressed(random, puzzle, 9);
}

static void lines_match_listing_under_king(void **state) {
    (void)state;
    static const unsigned shapes[][3] = {{8, 11, 2}, {8, 8, 3}, {5, 8, 4}, {5, 5, 6}};
    lo_random random = {7};
    for (size_t round = 0; round < test_rounds(24); round++) {
        compare(&random, king_board(&random, shapes[round % 4], false), "fold", "lines");
    }
}

/* The smallest torus that has thirds has a million solutions. */
static void thirds_match_listing(void **state) {
    (void)state;
    static const unsigned shapes[][3] = {{6, 6, 2}, {6, 9, 2}, {9, 6, 2}};
    lo_random random = {8};
    for (size_t round = 0; round < test_rounds(45); round++) {
        compare(&random, king_board(&random, shapes[round % 3], true), round % 3 ? "walsh" : "walk",
                round % 5 ? "thirds" : "lines");
    }
    compare(&random, king_board(&random, (unsigned[]){6, 6, 3}, true), "fold", "thirds");
}

/* Past any listing. They share their floors, but not their reasons for passing over a choice. */
static void thirds_match_lines_on_larger_tori(void **state) {
    (void)state;
    static const unsigned shapes[][3] = {{6, 6, 3}, {6, 6, 4}, {6, 6, 5}, {9, 9, 2}, {6, 12, 3}};
    lo_random random = {9};
    for (size_t round = 0; round < test_rounds(20); round++) {
        compare(&random, king_board(&random, shapes[round % 5], true), "lines", "thirds");
    }
}

static void information_sets_match_the_transform(void **state) {
    (void)state;
    lo_random random = {3};
    for (size_t round = 0; round < test_rounds(100); round++) {
        size_t side = round % 2 ? 19 : 30;
        lightsout_puzzle *puzzle = patterned_grid(side, side, 2, "plus");
        pressed(&random, puzzle, 1 + (size_t)lo_random_below(&random, 200));
        compare(&random, puzzle, "walsh", "infosets");
    }
}

/* Each has one information set, so its proof takes as many presses there as the cheapest has in
 * all. */
static void information_sets_match_the_transform_on_codes(void **state) {
    (void)state;
    lo_random random = {10};
    for (size_t round = 0; round < test_rounds(150); round++) {
        size_t lights = between(&random, 18, 25);
        lightsout_puzzle *puzzle = random_wiring(&random, lights, lights + 26, lights, 2);
        trial test;
        require(trial_by(&test, &random, pressed(&random, puzzle, 40), "walsh"));
        lo_settings settings = trial_settings(&random, "infosets");
        settings.tuning.list_limit = round % 2;
        test.any_tie = round % 3 == 0;
        assert_true(trial_check(&test, &settings));
        trial_release(&test);
    }
}

/* Far more pivots than one word of a rank holds, and ties everywhere. */
static void both_dynamic_programmes_agree(void **state) {
    (void)state;
    lo_random random = {4};
    for (size_t round = 0; round < test_rounds(100); round++) {
        unsigned states = 2 + (unsigned)lo_random_below(&random, 5);
        size_t lights = states == 2 ? 8 : states < 5 ? 4 : 3;
        lightsout_puzzle *puzzle = random_wiring(&random, lights, 100 + 2 * round % 200, 3, states);
        lightsout_puzzle_set_same(puzzle, round % 5 == 0);
        compare(&random, scrambled(&random, puzzle), "syndromes", "narrow");
    }
}

/* More buttons than one window of the tie rule holds. */
static void matching_agrees_with_a_dynamic_programme(void **state) {
    (void)state;
    lo_random random = {9};
    for (size_t round = 0; round < test_rounds(100); round++) {
        size_t lights = between(&random, 10, 50);
        lightsout_puzzle *puzzle = random_wiring(&random, lights, round % 2 * 10, 2, 2);
        for (size_t edge = 0; edge < lights + 40; edge++) {
            size_t ends[2] = {between(&random, 0, lights - 1), between(&random, 0, lights - 1)};
            assert_ok(lightsout_puzzle_add_button(puzzle, ends, 2, NULL));
        }
        compare(&random, scrambled(&random, puzzle), "narrow", "matching");
    }
}

static void a_light_scramble_is_proven_at_nullity_128(void **state) {
    (void)state;
    lo_random random = {5};
    lightsout_puzzle *puzzle = patterned_grid(159, 159, 2, "plus");
    lo_vector presses;
    require(lo_vector_init(&presses, puzzle->buttons, 2));
    for (size_t i = 0; i < 40; i++) {
        size_t button = (size_t)lo_random_below(&random, puzzle->buttons);
        assert_ok(lightsout_puzzle_press(puzzle, button, 1, NULL));
        lo_flip_bit(presses.words, button);
    }
    trial test;
    require(trial_by(&test, &random, puzzle, NULL));
    assert_int_equal(lo_vector_compare(&test.expected, &presses), 0);
    lo_vector_release(&presses);
    trial_release(&test);
}

/* A random solution presses 450 buttons, give or take 15, and the cheapest about 380. */
static void improving_comes_near_the_cheapest(void **state) {
    (void)state;
    lo_random random = {6};
    trial test;
    require(trial_by(&test, &random, random_solvable_grid(&random, 30, 30, 2), "walsh"));
    lo_settings settings = trial_settings(&random, "improve");
    settings.tuning.stop_at_poll = 300;
    lo_vector found;
    uint64_t bound = 0;
    assert_false(trial_search(&test, &settings, &found, &bound));
    assert_in_range(lo_vector_cost(&found, NULL), test.cost, test.cost + 20);
    lo_vector_release(&found);
    trial_release(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fold_matches_the_walk_over_many_units),
        cmocka_unit_test(lines_match_the_transform),
        cmocka_unit_test(lines_match_listing_under_king),
        cmocka_unit_test(thirds_match_listing),
        cmocka_unit_test(thirds_match_lines_on_larger_tori),
        cmocka_unit_test(information_sets_match_the_transform),
        cmocka_unit_test(information_sets_match_the_transform_on_codes),
        cmocka_unit_test(both_dynamic_programmes_agree),
        cmocka_unit_test(matching_agrees_with_a_dynamic_programme),
        cmocka_unit_test(a_light_scramble_is_proven_at_nullity_128),
        cmocka_unit_test(improving_comes_near_the_cheapest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
