/* The solver against brute force, on puzzles whose every detail the fuzzer picks. */
#include "fuzz/fuzz.h"

#include "search/methods.h"
#include "solve/solver.h"
#include "support/dials.h"
#include "support/oracle.h"
#include "support/sequences.h"

#include <string.h>

enum { MAX_LISTS = 5000, MAX_REACH = 8, MAX_DIAL_BOARDS = 600 };

typedef struct {
    const uint8_t *data;
    size_t size;
} choices;

static unsigned choose(choices *left, size_t bound) {
    if (left->size == 0) {
        return 0;
    }
    left->size--;
    return (unsigned)(*left->data++ % bound);
}

static lightsout_puzzle *choose_grid(choices *left, unsigned states, size_t max_buttons) {
    static const char *const patterns[] = {"plus", "x", "king", "ring", "knight", "rowcol"};
    char stencil[] = "000/000/000";
    size_t rows = 1 + choose(left, 6);
    size_t cols = 1 + choose(left, 6);
    unsigned pattern = choose(left, 7);
    for (size_t i = 0; pattern == 6 && i < 9; i++) {
        stencil[i + i / 3] = (char)('0' + choose(left, 2));
    }
    lightsout_puzzle *puzzle = NULL;
    lightsout_puzzle_new_grid(rows, cols, states, &puzzle, NULL);
    lightsout_puzzle_set_pattern(puzzle, pattern < 6 ? patterns[pattern] : stencil, NULL);
    lightsout_puzzle_set_wrap(puzzle, choose(left, 2), NULL);
    for (size_t cell = 0, buttons = 0; cell < rows * cols; cell++) {
        unsigned kind = choose(left, 8);
        if (kind >= 6 || ++buttons > max_buttons) {
            lightsout_puzzle_set(puzzle, kind % 2 ? LIGHTSOUT_HOLES : LIGHTSOUT_LOCKED, cell, 1,
                                 (uint8_t[]){1}, NULL);
        }
    }
    return puzzle;
}

static lightsout_puzzle *choose_wiring(choices *left, unsigned states, size_t max_buttons) {
    size_t lights = 1 + choose(left, 14);
    lightsout_puzzle *puzzle = NULL;
    lightsout_puzzle_new_wired(lights, states, &puzzle, NULL);
    for (size_t buttons = choose(left, max_buttons + 1); buttons > 0; buttons--) {
        size_t reach[MAX_REACH];
        size_t count = choose(left, MAX_REACH + 1);
        for (size_t i = 0; i < count; i++) {
            reach[i] = choose(left, lights);
        }
        lightsout_puzzle_add_button(puzzle, reach, count, NULL);
    }
    return puzzle;
}

static lightsout_puzzle *choose_puzzle(choices *left) {
    unsigned states = 2 + choose(left, choose(left, 4) == 3 ? 69 : 11);
    size_t max_buttons = 1;
    for (size_t lists = states; lists * states <= MAX_LISTS; lists *= states) {
        max_buttons++;
    }
    lightsout_puzzle *puzzle = choose(left, 2) ? choose_wiring(left, states, max_buttons)
                                               : choose_grid(left, states, max_buttons);
    lightsout_puzzle_set_same(puzzle, choose(left, 4) == 3);
    for (size_t button = 0; button < lightsout_puzzle_buttons(puzzle); button++) {
        lightsout_puzzle_press(puzzle, button, choose(left, states), NULL);
        unsigned cost = choose(left, 256);
        lightsout_puzzle_set_cost(puzzle, button, cost < 250 ? 1 + cost / 64 : cost * 3900, NULL);
    }
    while (left->size >= 3) {
        lightsout_layer layer = (lightsout_layer)choose(left, LIGHTSOUT_IGNORED + 1);
        size_t light = choose(left, lightsout_puzzle_lights(puzzle));
        uint8_t value = (uint8_t)choose(left, layer == LIGHTSOUT_IGNORED ? 2 : states);
        lightsout_puzzle_set(puzzle, layer, light, 1, &value, NULL);
    }
    return puzzle;
}

static void compare(const lightsout_result *result, const lightsout_puzzle *puzzle, bool nearest,
                    bool forced) {
    oracle_answer expected = oracle_solve(puzzle);
    lightsout_outcome outcome = lightsout_result_outcome(result);
    fuzz_assert((outcome == LIGHTSOUT_IMPOSSIBLE) == (expected.solutions == 0 && !nearest));
    /* A method that is forced on a puzzle that does not suit it may fail to prove. */
    fuzz_assert(outcome == LIGHTSOUT_OPTIMAL || outcome == LIGHTSOUT_IMPOSSIBLE || forced);
    fuzz_assert(lightsout_result_lower_bound(result) <= expected.cost);
    if (outcome == LIGHTSOUT_OPTIMAL) {
        uint8_t counts[ORACLE_MAX_BUTTONS] = {0};
        lightsout_result_solution(result, 0, sizeof counts, counts);
        fuzz_assert(lightsout_result_wrong(result) == expected.fewest_wrong);
        fuzz_assert(expected.solutions == 0 || lightsout_result_cost(result) == expected.cost);
        /* A forced method may also prove the cost and leave the ties. */
        fuzz_assert(expected.solutions == 0 || (forced && !lightsout_result_ties_settled(result)) ||
                    memcmp(counts, expected.counts, sizeof counts) == 0);
    }
}

/* Too many buttons for brute force, so the plain walk is the judge, where it ends in time. */
static void try_larger_grid(choices *left, lightsout_solver *solver) {
    static const char *const patterns[] = {"king", "plus", "rowcol"};
    static const uint8_t sides[] = {6, 5, 8, 9, 3, 4};
    lightsout_puzzle *puzzle = NULL;
    size_t rows = sides[choose(left, sizeof sides)];
    size_t cols = sides[choose(left, sizeof sides)];
    unsigned states = 2 + choose(left, 3);
    lightsout_puzzle_new_grid(rows, cols, states, &puzzle, NULL);
    lightsout_puzzle_set_pattern(puzzle, patterns[choose(left, 3)], NULL);
    lightsout_puzzle_set_wrap(puzzle, !choose(left, 2), NULL);
    lo_random random = {choose(left, 256)};
    for (size_t button = 0; button < rows * cols; button++) {
        lightsout_puzzle_press(puzzle, button, (unsigned)lo_random_below(&random, states), NULL);
        lightsout_puzzle_set_cost(puzzle, button, 1 + choose(left, 16), NULL);
    }
    lightsout_solver_set_time_limit(solver, 0.02);
    lightsout_result *results[2] = {0};
    uint8_t counts[2][9 * 9] = {0};
    for (size_t i = 0; i < 2; i++) {
        /* A method's tables can pass the fuzzer's cap on one allocation. */
        lightsout_status status = lightsout_solve(solver, puzzle, &results[i], NULL);
        fuzz_assert(status == LIGHTSOUT_OK || (status == LIGHTSOUT_ERROR_MEMORY && i == 0));
        if (results[i]) {
            lightsout_result_solution(results[i], 0, rows * cols, counts[i]);
        }
        solver->settings.tuning.method = "walk";
    }
    for (size_t i = 0; results[0] && i < 2; i++) {
        fuzz_assert(lightsout_result_outcome(results[i]) == LIGHTSOUT_UNKNOWN ||
                    lightsout_result_lower_bound(results[!i]) <= lightsout_result_cost(results[i]));
    }
    fuzz_assert(!results[0] || !lightsout_result_ties_settled(results[0]) ||
                !lightsout_result_ties_settled(results[1]) ||
                memcmp(counts[0], counts[1], sizeof *counts) == 0);
    lightsout_result_free(results[0]);
    lightsout_result_free(results[1]);
    lightsout_puzzle_free(puzzle);
}

static mechanism choose_mechanism(choices *left) {
    mechanism self = {.buttons = choose(left, 7), .same = choose(left, 8) == 7};
    for (size_t room = MAX_DIAL_BOARDS; room >= 2 && self.lights < 4; self.lights++) {
        unsigned states = self.states[self.lights] = 2 + choose(left, room < 40 ? room - 1 : 39);
        self.start[self.lights] = (uint8_t)choose(left, states);
        self.ignored[self.lights] = choose(left, 8) == 7;
        room /= states;
    }
    for (size_t button = 0; button < self.buttons; button++) {
        unsigned cost = choose(left, 256);
        self.costs[button] = cost < 250 ? 1 + cost / 64 : cost * 3900;
        self.both_ways[button] = choose(left, 2);
        self.limits[button] = choose(left, 2) ? (int64_t)choose(left, 20) : -1;
        for (size_t light = 0; light < self.lights; light++) {
            self.steps[button][light] = (int)choose(left, 81) - 40;
        }
    }
    wire_dials(&self);
    return self;
}

static void try_mechanism(choices *left, lightsout_solver *solver) {
    static const char *const methods[] = {NULL, "lattice", "walk", "backtrack"};
    const char *forced = solver->settings.tuning.method = methods[choose(left, 4)];
    mechanism test = choose_mechanism(left);
    int64_t expected[MOST_LEVERS] = {0};
    uint64_t least = cheapest_by_states(&test, expected);
    lightsout_result *result = NULL;
    lightsout_solver_set_time_limit(solver, forced ? 0.02 : 0);
    fuzz_assert(lightsout_solve(solver, test.puzzle, &result, NULL) == LIGHTSOUT_OK);
    lightsout_outcome outcome = lightsout_result_outcome(result);
    int64_t counts[MOST_LEVERS] = {0};
    lightsout_result_list(result, LIGHTSOUT_COUNTS, 0, MOST_LEVERS, counts);
    fuzz_assert(outcome == LIGHTSOUT_OPTIMAL || outcome == LIGHTSOUT_IMPOSSIBLE || forced);
    fuzz_assert(outcome != LIGHTSOUT_IMPOSSIBLE || least == UINT64_MAX);
    fuzz_assert(outcome != LIGHTSOUT_OPTIMAL || lightsout_result_cost(result) == least);
    fuzz_assert(!lightsout_result_ties_settled(result) ||
                memcmp(counts, expected, sizeof counts) == 0);
    fuzz_assert(lightsout_result_lower_bound(result) <= least);
    lightsout_result_free(result);
    lightsout_puzzle_free(test.puzzle);
}

/* Up to 7 lights and 3 limits keep within the oracle's positions. */
static ruled_puzzle choose_ruled_puzzle(choices *left) {
    ruled_puzzle self = {.rule = (lightsout_rule)(1 + choose(left, 3))};
    self.size = 1 + choose(left, 7);
    self.same = choose(left, 8) == 7;
    unsigned boards = 1U << self.size;
    self.start = choose(left, boards);
    self.target = choose(left, boards);
    self.counted = boards - 1 - (choose(left, 2) ? choose(left, boards) : 0);
    bool symmetric = choose(left, 2);
    for (size_t button = 0; button < self.size; button++) {
        unsigned cost = choose(left, 256);
        self.costs[button] = cost < 250 ? 1 + cost / 64 : cost * 3900;
        self.limits[button] = button < 3 ? (int64_t)choose(left, 6) - 1 : -1;
        self.flips[button] = choose(left, boards);
        for (size_t light = 0; symmetric && light < button; light++) {
            self.flips[button] &= ~(1U << light);
            self.flips[button] |= (self.flips[light] >> button & 1) << light;
        }
    }
    wire_ruled_puzzle(&self);
    return self;
}

static void try_rule(choices *left, lightsout_solver *solver) {
    bool forced = choose(left, 2);
    solver->settings.tuning =
        (lo_tuning){forced ? "order-pairs" : NULL, .stop_at_poll = forced ? 8 : 0};
    ruled_puzzle test = choose_ruled_puzzle(left);
    sequence best = first_cheapest_sequence(&test);
    lightsout_result *result = NULL;
    fuzz_assert(lightsout_solve(solver, test.puzzle, &result, NULL) == LIGHTSOUT_OK);
    lightsout_outcome outcome = lightsout_result_outcome(result);
    int64_t order[LONGEST_SEQUENCE] = {0};
    lightsout_result_list(result, LIGHTSOUT_ORDER, 0, LONGEST_SEQUENCE, order);
    fuzz_assert(outcome == LIGHTSOUT_OPTIMAL || outcome == LIGHTSOUT_IMPOSSIBLE || forced);
    fuzz_assert(outcome != LIGHTSOUT_IMPOSSIBLE || best.cost == UINT64_MAX);
    fuzz_assert(outcome != LIGHTSOUT_OPTIMAL || lightsout_result_cost(result) == best.cost);
    fuzz_assert(forced || memcmp(order, best.order, sizeof order) == 0);
    fuzz_assert(lightsout_result_lower_bound(result) <= best.cost);
    lightsout_result_free(result);
    lightsout_puzzle_free(test.puzzle);
}

static void try_small_puzzle(choices *left, lightsout_solver *solver) {
    bool forced = solver->settings.tuning.method != NULL;
    bool nearest = choose(left, 2);
    lightsout_solver_set_goal(solver, nearest ? LIGHTSOUT_GOAL_NEAREST : LIGHTSOUT_GOAL_CHEAPEST);
    lightsout_solver_set_time_limit(solver, forced ? 0.02 : 0);
    lightsout_puzzle *puzzle = choose_puzzle(left);
    lightsout_result *result = NULL;
    lightsout_status status = lightsout_solve(solver, puzzle, &result, NULL);
    fuzz_assert(status == LIGHTSOUT_OK || (status == LIGHTSOUT_ERROR_MEMORY && forced));
    if (result) {
        compare(result, puzzle, nearest, forced);
    }
    lightsout_result_free(result);
    lightsout_puzzle_free(puzzle);
}

static void choose_settings(choices *left, lightsout_solver *solver) {
    lo_tuning *tuning = &solver->settings.tuning;
    size_t method = choose(left, lo_method_count + 3);
    tuning->method = method < lo_method_count ? lo_methods[method].name : NULL;
    tuning->list_limit = 4 * choose(left, 4);
    tuning->general_reduce = choose(left, 2);
    lightsout_solver_set_cpu(solver, lo_cpu_name((lo_cpu)choose(left, LO_CPU_COUNT)), NULL);
    lightsout_solver_set_threads(solver, 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    choices left = {data, size};
    lightsout_solver *solver = lightsout_solver_new();
    unsigned kind = choose(&left, 6);
    if (kind >= 4) {
        (kind == 4 ? try_mechanism : try_rule)(&left, solver);
    } else {
        choose_settings(&left, solver);
        (kind == 3 ? try_larger_grid : try_small_puzzle)(&left, solver);
    }
    lightsout_solver_free(solver);
    return 0;
}
