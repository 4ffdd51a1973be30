/* Levels and analyses of mechanisms, beside a table of every board's cost. */
#include "support/states.h"
#include "support/trials.h"

#include <stdio.h>
#include <string.h>

enum { FEW_BOARDS = 130 };
static const uint64_t NEVER = UINT64_MAX;

/* Lights that do not count have one state here, since levels start with them off. */
static unsigned radix(const mechanism *test, size_t light) {
    return test->ignored[light] ? 1 : test->states[light];
}

static size_t count_boards(const mechanism *test) {
    size_t count = 1;
    for (size_t light = 0; light < test->lights; light++) {
        count *= radix(test, light);
    }
    return count;
}

static void set_board(mechanism *test, size_t board) {
    for (size_t light = 0; light < test->lights; board /= radix(test, light++)) {
        test->start[light] = (uint8_t)(board % radix(test, light));
    }
}

static size_t board_of(const mechanism *test, const lightsout_puzzle *level) {
    uint8_t start[MOST_DIALS];
    lightsout_puzzle_get(level, LIGHTSOUT_START, 0, test->lights, start);
    size_t board = 0;
    for (size_t light = test->lights; light-- > 0;) {
        require(start[light] < radix(test, light));
        board = board * radix(test, light) + start[light];
    }
    return board;
}

static mechanism small_mechanism(lo_random *random) {
    for (;;) {
        mechanism test = random_mechanism(random, 6);
        size_t all = 1;
        for (size_t light = 0; light < test.lights; light++) {
            all *= test.states[light];
        }
        if (all <= FEW_BOARDS) {
            return test;
        }
        lightsout_puzzle_free(test.puzzle);
    }
}

static bool is_mirrored(const mechanism *test) {
    size_t cols = lightsout_puzzle_cols(test->puzzle);
    for (size_t light = 0; light < test->lights; light++) {
        if (test->start[light] != test->start[light / cols * cols + cols - 1 - light % cols]) {
            return false;
        }
    }
    return true;
}

/* The generator must give just the boards that cost the par, each once. */
static void check_levels(const mechanism *test, const uint64_t *costs, uint64_t par,
                         const char *symmetry) {
    lightsout_generator *generator = NULL;
    assert_ok(lightsout_generator_new(test->puzzle, (int64_t)par, par, symmetry, &generator, NULL));
    bool given[1 << MOST_DIALS] = {false};
    bool any = false;
    lightsout_puzzle *level = NULL;
    lightsout_status status = LIGHTSOUT_OK;
    while ((status = lightsout_generator_next(generator, NULL, &level, NULL)) == LIGHTSOUT_OK &&
           level) {
        size_t board = board_of(test, level);
        require(!given[board] && lightsout_puzzle_par(level) == (int64_t)par);
        given[board] = any = true;
        lightsout_puzzle_free(level);
    }
    assert_int_equal(status, any ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_ARGUMENT);
    for (size_t board = 0; board < count_boards(test); board++) {
        assert_int_equal(given[board], costs[board] == par);
    }
    lightsout_generator_free(generator);
}

static void levels_are_just_the_boards_at_the_par(void **state) {
    (void)state;
    lo_random random = {1};
    size_t mirrored = 0;
    for (size_t round = 0; round < test_rounds(200); round++) {
        mechanism test = small_mechanism(&random);
        lightsout_generator *probe = NULL;
        bool mirror =
            lightsout_generator_new(test.puzzle, 1, 0, "left-right", &probe, NULL) == LIGHTSOUT_OK;
        lightsout_generator_free(probe);
        mirrored += mirror;
        uint64_t costs[FEW_BOARDS];
        for (size_t board = 0; board < count_boards(&test); board++) {
            set_board(&test, board);
            costs[board] = mirror && !is_mirrored(&test)
                               ? NEVER
                               : cheapest_by_states(&test, (int64_t[MOST_LEVERS]){0});
        }
        for (uint64_t par = 0; par < 20; par += 1 + par / 3) {
            check_levels(&test, costs, par, mirror ? "left-right" : NULL);
        }
        lightsout_puzzle_free(test.puzzle);
    }
    assert_true(mirrored > 0 || test_rounds(200) < 200);
}

/* Breadth first, backwards from all off. A place is a board, and whether a lit press is next. */
static void cost_in_order(const lightsout_puzzle *puzzle, lightsout_rule rule, uint64_t *costs) {
    size_t lights = lightsout_puzzle_lights(puzzle);
    static uint64_t distances[2][1 << MOST_DIALS];
    memset(distances, 0xFF, sizeof distances);
    distances[0][0] = distances[1][0] = 0;
    for (uint64_t depth = 0, found = 1; found > 0; depth++) {
        found = 0;
        for (size_t place = 0; place < (2U << lights) * lights; place++) {
            size_t button = place % lights;
            size_t lit = place / lights % 2;
            size_t board = place / lights / 2;
            size_t reach[MOST_DIALS];
            size_t next = board;
            for (size_t i = lightsout_puzzle_reach(puzzle, button, reach, MOST_DIALS); i-- > 0;) {
                next ^= (size_t)1 << reach[i];
            }
            if ((board >> button & 1) == lit && distances[lit][board] == NEVER &&
                distances[rule == LIGHTSOUT_ALTERNATING ? !lit : lit][next] == depth) {
                distances[lit][board] = depth + 1;
                found++;
            }
        }
    }
    memcpy(costs, distances[rule != LIGHTSOUT_UNLIT_ONLY], sizeof *costs << lights);
}

static void levels_under_a_rule_are_just_the_boards_at_the_par(void **state) {
    (void)state;
    static const char *const PATTERNS[] = {"plus", "hex", "neighbours"};
    for (unsigned i = 0; i < 9; i++) {
        lightsout_rule rule = (lightsout_rule)(LIGHTSOUT_LIT_ONLY + i % 3);
        mechanism test = {.lights = 8, .states = {2, 2, 2, 2, 2, 2, 2, 2}};
        assert_ok(lightsout_puzzle_new_grid(2, 4, 2, &test.puzzle, NULL));
        assert_ok(lightsout_puzzle_set_pattern(test.puzzle, PATTERNS[i / 3], NULL));
        assert_ok(lightsout_puzzle_set_trait(test.puzzle, LIGHTSOUT_RULE, 0, rule, NULL));
        uint64_t costs[1 << 8];
        cost_in_order(test.puzzle, rule, costs);
        for (uint64_t par = 0; par < 12; par++) {
            check_levels(&test, costs, par, NULL);
        }
        lightsout_puzzle *board = NULL;
        uint64_t bound = 0;
        assert_ok(lightsout_find_hardest(NULL, test.puzzle, &board, &bound, NULL));
        assert_int_equal(costs[board_of(&test, board)], bound);
        for (size_t other = 0; other < 1 << 8; other++) {
            assert_true(costs[other] == NEVER || costs[other] <= bound);
        }
        lightsout_puzzle_free(board);
        lightsout_puzzle_free(test.puzzle);
    }
}

static uint64_t period_of(const mechanism *test) {
    for (uint64_t period = 2;; period++) {
        bool common = true;
        for (size_t light = 0; light < test->lights; light++) {
            common = common && period % test->states[light] == 0;
        }
        if (common) {
            return period;
        }
    }
}

static bool is_quiet(const mechanism *test, const uint8_t *counts) {
    for (size_t light = 0; light < test->lights; light++) {
        int sum = 0;
        for (size_t button = 0; button < test->buttons; button++) {
            sum += counts[button] * test->steps[button][light];
        }
        if (sum % (int)radix(test, light) != 0) {
            return false;
        }
    }
    return true;
}

static void check_count(const char *text, uint64_t expected) {
    char digits[24];
    snprintf(digits, sizeof digits, "%llu", (unsigned long long)expected);
    assert_string_equal(text, digits);
}

static void check_patterns(const mechanism *test, const lightsout_analysis *analysis,
                           uint64_t solutions) {
    uint64_t product = 1;
    size_t previous = 0;
    for (size_t i = 0; i < lightsout_analysis_quiet_patterns(analysis); i++) {
        uint8_t counts[MOST_LEVERS];
        product *= lightsout_analysis_quiet_pattern(analysis, i, counts);
        size_t lead = 0;
        while (counts[lead++] == 0) {
            require(lead < test->buttons);
        }
        require(is_quiet(test, counts) && lead > previous);
        previous = lead;
    }
    assert_int_equal(product, solutions);
}

static void check_analysis(mechanism *test, const lightsout_analysis *analysis) {
    for (size_t button = 0; button < test->buttons; button++) {
        test->limits[button] = -1;
    }
    uint64_t solvable = 0;
    for (size_t board = 0; board < count_boards(test); board++) {
        set_board(test, board);
        solvable += cheapest_by_states(test, (int64_t[MOST_LEVERS]){0}) != NEVER;
    }
    require(solvable > 0);
    check_count(lightsout_analysis_solvable_boards(analysis), solvable);
    check_count(lightsout_analysis_solvable_one_in(analysis), count_boards(test) / solvable);
    /* With a fixed target, each list of counts solves just one board. */
    uint64_t lists = 1;
    for (size_t button = 0; button < test->buttons; button++) {
        lists *= period_of(test);
    }
    if (!test->same) {
        check_count(lightsout_analysis_solutions(analysis), lists / solvable);
        check_patterns(test, analysis, lists / solvable);
    }
}

static void analyses_count_what_a_search_counts(void **state) {
    (void)state;
    lo_random random = {2};
    for (size_t round = 0; round < test_rounds(400); round++) {
        mechanism test = small_mechanism(&random);
        bool mixed = lightsout_puzzle_trait(test.puzzle, LIGHTSOUT_LIGHT_STATES, LIGHTSOUT_EVERY) ==
                     LIGHTSOUT_VARIES;
        bool limited =
            lightsout_puzzle_trait(test.puzzle, LIGHTSOUT_MAX_PRESSES, LIGHTSOUT_EVERY) != -1;
        lightsout_analysis *analysis = NULL;
        assert_int_equal(lightsout_analyze(NULL, test.puzzle, &analysis, NULL),
                         mixed && test.same ? LIGHTSOUT_ERROR_ARGUMENT : LIGHTSOUT_OK);
        if (analysis) {
            check_analysis(&test, analysis);
            require(!(mixed || limited) ||
                    lightsout_analysis_chase(analysis) > LIGHTSOUT_CHASE_BASIS);
        }
        lightsout_analysis_free(analysis);
        lightsout_puzzle_free(test.puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_are_just_the_boards_at_the_par),
        cmocka_unit_test(analyses_count_what_a_search_counts),
        cmocka_unit_test(levels_under_a_rule_are_just_the_boards_at_the_par),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
