/* The analysis against brute force, and its chase tables followed as a player would. */
#include "model/puzzle.h"
#include "support/oracle.h"
#include "support/shapes.h"

#include <string.h>

enum { MAX_CELLS = 128 };

static lightsout_analysis *analyze(const lightsout_puzzle *puzzle) {
    lightsout_analysis *analysis = NULL;
    assert_ok(lightsout_analyze(NULL, puzzle, &analysis, NULL));
    return analysis;
}

static uint64_t number(const char *text) {
    char *end = NULL;
    uint64_t value = strtoull(text, &end, 10);
    return *end ? 0 : value;
}

static uint64_t power(unsigned base, size_t exponent) {
    uint64_t value = 1;
    while (exponent-- > 0) {
        value *= base;
    }
    return value;
}

static bool solves(const lightsout_puzzle *puzzle, const uint8_t *counts) {
    size_t wrong = 0;
    assert_ok(lightsout_check_solution(puzzle, counts, puzzle->buttons, &wrong, NULL));
    return wrong == 0;
}

static void check_counts(const lightsout_puzzle *solved, const lightsout_analysis *analysis) {
    uint64_t solutions = oracle_solve(solved).solutions;
    assert_int_equal(number(lightsout_analysis_solutions(analysis)), solutions);
    size_t buttons = 0;
    for (size_t button = 0; button < solved->buttons; button++) {
        buttons += lo_can_press(solved, button);
    }
    size_t lights = 0;
    for (size_t light = 0; light < solved->lights; light++) {
        lights += lo_light_counts(solved, light);
    }
    /* Each solvable board pairs with its solutions, and under `same` with a final state too. */
    uint64_t boards = power(solved->states, buttons + (solved->same && lights > 0)) / solutions;
    assert_int_equal(number(lightsout_analysis_solvable_boards(analysis)), boards);
    uint64_t one_in = number(lightsout_analysis_solvable_one_in(analysis));
    require(one_in == 0 || one_in * boards == power(solved->states, lights));
    int64_t nullity = lightsout_analysis_nullity(analysis);
    if (nullity >= 0) {
        assert_int_equal(power(solved->states, (size_t)nullity), solutions);
        assert_int_equal(lightsout_analysis_rank(analysis) + nullity, buttons);
    }
    uint8_t counts[MAX_CELLS];
    uint64_t sums = 1;
    for (size_t i = 0; i < lightsout_analysis_quiet_patterns(analysis); i++) {
        sums *= lightsout_analysis_quiet_pattern(analysis, i, counts);
        require(solves(solved, counts));
    }
    assert_int_equal(sums, solutions);
}

static void test_counts_against_brute_force(void **state) {
    (void)state;
    lo_random random = {1};
    for (size_t round = 0; round < test_rounds(3000); round++) {
        unsigned states = 2 + (unsigned)(round % 11);
        lightsout_puzzle *puzzle = random_small_puzzle(&random, states, 2000);
        lightsout_analysis *analysis = analyze(puzzle);
        bool prime = states == 2 || (states % 2 == 1 && states != 9);
        require((lightsout_analysis_nullity(analysis) >= 0) == prime);
        assert_ok(lightsout_puzzle_fill(puzzle, LIGHTSOUT_START, 0, NULL));
        assert_ok(lightsout_puzzle_fill(puzzle, LIGHTSOUT_TARGET, 0, NULL));
        check_counts(puzzle, analysis);
        lightsout_analysis_free(analysis);
        lightsout_puzzle_free(puzzle);
    }
}

typedef struct {
    lightsout_puzzle *puzzle;
    const lightsout_analysis *analysis;
    size_t ends[MAX_CELLS];
    size_t end_count;
    size_t starts[MAX_CELLS];
    size_t start_count;
    uint8_t ending[MAX_CELLS];
} player;

static unsigned excess(const lightsout_puzzle *puzzle, size_t light) {
    return (lo_layer_get(puzzle, LIGHTSOUT_START, light) + puzzle->states -
            lo_layer_get(puzzle, LIGHTSOUT_TARGET, light)) %
           puzzle->states;
}

static void chase(player *self) {
    lightsout_puzzle *puzzle = self->puzzle;
    int down = 0;
    int right = 0;
    lightsout_analysis_chase_step(self->analysis, &down, &right);
    for (size_t light = 0, end = 0; light < puzzle->lights; light++) {
        if (end < self->end_count && self->ends[end] == light) {
            end++;
            continue;
        }
        size_t button = light + (size_t)down * puzzle->cols + (size_t)right;
        for (unsigned tries = 0; lo_light_counts(puzzle, light) && excess(puzzle, light); tries++) {
            require(tries < puzzle->states);
            assert_ok(lightsout_puzzle_press(puzzle, button, 1, NULL));
        }
    }
    for (size_t end = 0; end < self->end_count; end++) {
        self->ending[end] = (uint8_t)excess(puzzle, self->ends[end]);
    }
}

static size_t leading_zeros(const uint8_t *values, size_t count) {
    size_t zeros = 0;
    while (zeros < count && values[zeros] == 0) {
        zeros++;
    }
    return zeros;
}

static bool press_matching_line(player *self, bool complete) {
    uint8_t ending[MAX_CELLS];
    uint8_t counts[MAX_CELLS];
    for (size_t line = 0; lightsout_analysis_chase_line(self->analysis, line, ending, counts);
         line++) {
        if (complete ? memcmp(ending, self->ending, self->end_count) == 0
                     : leading_zeros(ending, self->end_count) ==
                           leading_zeros(self->ending, self->end_count)) {
            for (size_t i = 0; i < self->start_count; i++) {
                assert_ok(lightsout_puzzle_press(self->puzzle, self->starts[i], counts[i], NULL));
            }
            return true;
        }
    }
    return false;
}

static bool wins_by_table(lightsout_puzzle *puzzle, const lightsout_analysis *analysis) {
    static const uint8_t NO_PRESSES[MAX_CELLS] = {0};
    player self = {.puzzle = puzzle, .analysis = analysis};
    self.end_count = lightsout_analysis_end_lights(analysis, self.ends, MAX_CELLS);
    self.start_count = lightsout_analysis_start_buttons(analysis, self.starts, MAX_CELLS);
    bool complete = lightsout_analysis_chase(analysis) == LIGHTSOUT_CHASE_COMPLETE;
    chase(&self);
    for (size_t turns = complete ? 1 : self.end_count * puzzle->states;
         turns > 0 && press_matching_line(&self, complete); turns--) {
        chase(&self);
    }
    return solves(puzzle, NO_PRESSES);
}

static bool is_solvable(const lightsout_puzzle *puzzle) {
    lightsout_solver *solver = lightsout_solver_new();
    lightsout_solver_set_goal(solver, LIGHTSOUT_GOAL_ANY);
    lightsout_result *result = NULL;
    assert_ok(lightsout_solve(solver, puzzle, &result, NULL));
    bool solvable = lightsout_result_outcome(result) != LIGHTSOUT_IMPOSSIBLE;
    lightsout_result_free(result);
    lightsout_solver_free(solver);
    return solvable;
}

static void test_chase_tables_win_every_solvable_board(void **state) {
    (void)state;
    lo_random random = {2};
    size_t seen[LIGHTSOUT_CHASE_TOO_BIG + 1] = {0};
    for (size_t round = 0; round < 200 + test_rounds(2000); round++) {
        size_t rows = 1 + (size_t)lo_random_below(&random, 9);
        size_t cols = 1 + (size_t)lo_random_below(&random, 9);
        unsigned states = round % 2 ? 2 : 2 + (unsigned)(round % 11);
        lightsout_puzzle *puzzle = random_mixed_grid(&random, rows, cols, states);
        lightsout_analysis *analysis = analyze(puzzle);
        lightsout_chase kind = lightsout_analysis_chase(analysis);
        seen[kind]++;
        scramble(&random, puzzle);
        if (round % 3 == 0) {
            sprinkle(&random, puzzle, LIGHTSOUT_TARGET, 300);
        }
        bool solvable = is_solvable(puzzle);
        require(kind > LIGHTSOUT_CHASE_BASIS || wins_by_table(puzzle, analysis) == solvable);
        lightsout_analysis_free(analysis);
        lightsout_puzzle_free(puzzle);
    }
    require(seen[LIGHTSOUT_CHASE_COMPLETE] > 20 && seen[LIGHTSOUT_CHASE_BASIS] > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_counts_against_brute_force),
        cmocka_unit_test(test_chase_tables_win_every_solvable_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
