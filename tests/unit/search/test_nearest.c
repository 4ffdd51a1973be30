/* The fewest wrong lights, by each route, against brute force and against each other. */
#include "base/memory.h"
#include "nearest/nearest.h"
#include "support/oracle.h"
#include "support/shapes.h"
#include "support/trials.h"

typedef struct {
    lightsout_puzzle *puzzle;
    lo_system *system;
    lo_vector change;
} board;

static bool is_solvable(const board *self, const lo_vector *change) {
    lo_settings settings = trial_settings(&(lo_random){0}, NULL);
    lo_control control;
    lo_control_init(&control, &settings, NULL);
    lo_vector answer;
    bool solvable = false;
    assert_ok(lo_system_solve(self->system, change, &control, &solvable, &answer));
    lo_vector_release(&answer);
    return solvable;
}

static board open_board(lightsout_puzzle *puzzle) {
    lo_settings settings = trial_settings(&(lo_random){0}, NULL);
    lo_control control;
    lo_control_init(&control, &settings, NULL);
    board self = {.puzzle = puzzle};
    assert_ok(lo_system_new(puzzle, &control, &self.system));
    require(lo_needed_change(puzzle, &self.change));
    return self;
}

static void close_board(board *self) {
    lightsout_puzzle_free(self->puzzle);
    lo_system_free(self->system);
    lo_vector_release(&self->change);
}

static lightsout_puzzle *with_random_start(lo_random *random, lightsout_puzzle *puzzle) {
    for (size_t light = 0; light < puzzle->lights; light++) {
        uint8_t value = (uint8_t)lo_random_below(random, puzzle->states);
        assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_START, light, 1, &value, NULL));
    }
    return puzzle;
}

/* Gives the number of lights altered, and a hash of the board where that is proven, or else 0. */
static size_t find_nearest(const board *self, const lo_settings *settings, uint64_t *proof) {
    lo_control control;
    lo_control_init(&control, settings, NULL);
    lo_vector change;
    lo_vector errors;
    require(lo_vector_clone(&change, &self->change) && lo_vector_clone(&errors, &change));
    lo_search search = {
        .flat = true, .board = self->puzzle, .control = &control, .solution = &errors};
    assert_ok(lo_find_nearest(&search, self->system));
    lo_vector_add(&change, &errors, change.states - 1);
    assert_true(is_solvable(self, &change));
    *proof = search.proven ? lo_vector_hash(&change, 0) | 1 : 0;
    size_t altered = (size_t)lo_vector_support(&errors);
    lo_vector_release(&change);
    lo_vector_release(&errors);
    return altered;
}

static void check_route(lo_random *random, const board *self, const char *method, size_t fewest) {
    lo_settings settings = trial_settings(random, method);
    uint64_t first = 0;
    uint64_t again = 0;
    assert_int_equal(find_nearest(self, &settings, &first), fewest);
    settings = trial_settings(random, method);
    find_nearest(self, &settings, &again);
    assert_true(first != 0 && first == again);
    settings.tuning.list_limit = (size_t)4 << lo_random_below(random, 7);
    for (long poll = 1; poll < 20; poll += 1 + poll / 2) {
        settings.tuning.stop_at_poll = poll;
        size_t wrong = find_nearest(self, &settings, &again);
        assert_in_range(wrong, fewest, again ? fewest : self->puzzle->lights);
    }
}

static void every_route_matches_brute_force(void **state) {
    (void)state;
    lo_random random = {1};
    for (size_t round = 0; round < test_rounds(700); round++) {
        unsigned states = round % 3 ? (unsigned)between(&random, 2, 12) : 2;
        board test =
            open_board(with_random_start(&random, random_small_puzzle(&random, states, 3000)));
        size_t fewest = oracle_solve(test.puzzle).fewest_wrong;
        static const char *const methods[] = {NULL, "ball", "fold", "infosets"};
        for (size_t i = 0; fewest > 0 && i < sizeof methods / sizeof *methods; i++) {
            check_route(&random, &test, methods[i], fewest);
        }
        close_board(&test);
    }
}

/* These need balls of two or three lights, and further moves where the ball is cut short. */
static void the_ball_matches_the_reachable_boards(void **state) {
    (void)state;
    lo_random random = {2};
    size_t farthest = 0;
    for (size_t round = 0; round < test_rounds(200) + 10; round++) {
        static const size_t most_checks[] = {0, 0, 18, 9, 7, 6, 5};
        unsigned states = (unsigned)between(&random, 2, 6);
        size_t buttons = between(&random, 2, most_checks[states]);
        size_t lights = buttons + between(&random, 2, most_checks[states]);
        board test = open_board(with_random_start(
            &random, random_wiring(&random, lights, buttons, 2 * lights, states)));
        lo_settings settings = trial_settings(&random, "fold");
        uint64_t proof = 0;
        size_t fewest = find_nearest(&test, &settings, &proof);
        assert_true(proof);
        settings.tuning.method = "ball";
        settings.tuning.list_limit = round % 2 ? 0 : (size_t)4 << lo_random_below(&random, 7);
        assert_int_equal(find_nearest(&test, &settings, &proof), fewest);
        assert_true(proof);
        farthest = lo_max(farthest, fewest);
        close_board(&test);
    }
    assert_true(farthest >= 5);
}

static void switch_boards_by_lines_match_the_walk(void **state) {
    (void)state;
    lo_random random = {3};
    for (size_t round = 0; round < test_rounds(150); round++) {
        unsigned states = round % 2 ? 2 : (unsigned)between(&random, 3, 4);
        size_t longest = states == 2 ? 8 : 4;
        lightsout_puzzle *puzzle =
            switch_board(between(&random, 4, longest), between(&random, 4, longest), states);
        board test = open_board(with_random_start(&random, puzzle));
        lo_settings settings = trial_settings(&random, "walk");
        uint64_t proof = 0;
        check_route(&random, &test, "lines", find_nearest(&test, &settings, &proof));
        close_board(&test);
    }
}

static void rowcol_parities_match_the_ball(void **state) {
    (void)state;
    lo_random random = {7};
    for (size_t round = 0; round < test_rounds(150); round++) {
        lightsout_puzzle *puzzle =
            patterned_grid(between(&random, 1, 9), between(&random, 1, 10), 2, "rowcol");
        board test = open_board(with_random_start(&random, puzzle));
        lo_settings settings = trial_settings(&random, "ball");
        uint64_t proof = 0;
        if (!is_solvable(&test, &test.change)) {
            check_route(&random, &test, NULL, find_nearest(&test, &settings, &proof));
        }
        close_board(&test);
    }
}

static void the_worst_switch_board_keeps_35_lights(void **state) {
    (void)state;
    static const char cells[] = "11100110001101100010011100000110101001001001010100"
                                "01001100000001101000010000110000100000101000000001";
    lightsout_puzzle *puzzle = switch_board(10, 10, 2);
    for (size_t light = 0; light < 100; light++) {
        uint8_t value = cells[light] == '1';
        assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_START, light, 1, &value, NULL));
    }
    lo_random random = {4};
    scramble(&random, puzzle);
    board test = open_board(puzzle);
    check_route(&random, &test, NULL, 35);
    close_board(&test);
}

/* With 2^64 syndromes, fewer lights do not have the same one by chance. */
static void mistyped_lights_are_found_at_any_nullity(void **state) {
    (void)state;
    lo_random random = {5};
    for (size_t typos = 1; typos <= 3; typos++) {
        lightsout_puzzle *puzzle = random_solvable_grid(&random, 79, 79, 2);
        for (size_t i = 0; i < typos; i++) {
            lo_flip_bit(puzzle->layers[LIGHTSOUT_START].words, between(&random, 0, 79 * 79 - 1));
        }
        board test = open_board(puzzle);
        lo_settings settings = trial_settings(&random, NULL);
        uint64_t proof = 0;
        assert_int_equal(find_nearest(&test, &settings, &proof), typos);
        assert_true(proof);
        close_board(&test);
    }
}

static void a_board_out_of_reach_gets_a_good_answer(void **state) {
    (void)state;
    lo_random random = {6};
    board test = open_board(with_random_start(&random, patterned_grid(79, 79, 2, "plus")));
    lo_settings settings = trial_settings(&random, NULL);
    settings.tuning.list_limit = 4;
    settings.tuning.stop_at_poll = 1500;
    uint64_t proof = 0;
    /* The pivots alone leave about 32. */
    assert_in_range(find_nearest(&test, &settings, &proof), 5, 18);
    assert_false(proof);
    close_board(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_matches_brute_force),
        cmocka_unit_test(the_ball_matches_the_reachable_boards),
        cmocka_unit_test(switch_boards_by_lines_match_the_walk),
        cmocka_unit_test(rowcol_parities_match_the_ball),
        cmocka_unit_test(the_worst_switch_board_keeps_35_lights),
        cmocka_unit_test(mistyped_lights_are_found_at_any_nullity),
        cmocka_unit_test(a_board_out_of_reach_gets_a_good_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
