/* reduce_m4ri grid|dense SIZE: solves one seeded two-state wiring with the library, on one thread,
 * and with M4RI. Prints the quickest seconds of each. Both answers are replayed. */
#include "base/control.h"
#include "base/random.h"
#include "lightsout.h"

#include <m4ri/m4ri.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REPEATS = 3 };

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "%s failed\n", what);
        exit(EXIT_FAILURE);
    }
}

static size_t random_half(lo_random *random, size_t count, size_t *lights) {
    size_t listed = 0;
    for (size_t light = 0; light < count; light++) {
        lights[listed] = light;
        listed += lo_random_next(random) & 1;
    }
    return listed;
}

/* A scrambled wiring, with nothing that says it came from a grid. */
static lightsout_puzzle *make_wiring(bool dense, size_t size, size_t *lights) {
    size_t count = dense ? size : size * size;
    lo_random random = {size};
    lightsout_puzzle *grid = NULL;
    lightsout_puzzle *wired = NULL;
    require(dense || !lightsout_puzzle_new_grid(size, size, 2, &grid, NULL), "making the grid");
    require(!lightsout_puzzle_new_wired(count, 2, &wired, NULL), "making the wiring");
    for (size_t button = 0; button < count; button++) {
        size_t listed = dense ? random_half(&random, count, lights)
                              : lightsout_puzzle_reach(grid, button, lights, count);
        require(!lightsout_puzzle_add_button(wired, lights, listed, NULL), "adding a button");
        require(!lightsout_puzzle_press(wired, button, lo_random_next(&random) & 1, NULL),
                "scrambling");
    }
    lightsout_puzzle_free(grid);
    return wired;
}

static void replay(const lightsout_puzzle *puzzle, const uint8_t *counts) {
    size_t wrong = 0;
    require(
        !lightsout_check_solution(puzzle, counts, lightsout_puzzle_buttons(puzzle), &wrong, NULL) &&
            wrong == 0,
        "the replay");
}

static double time_library(const lightsout_puzzle *puzzle, uint8_t *counts) {
    lightsout_solver *solver = lightsout_solver_new();
    require(solver, "making the solver");
    lightsout_solver_set_goal(solver, LIGHTSOUT_GOAL_ANY);
    lightsout_solver_set_threads(solver, 1);
    lightsout_result *result = NULL;
    double start = lo_now();
    require(!lightsout_solve(solver, puzzle, &result, NULL), "solving");
    double seconds = lo_now() - start;
    require(lightsout_result_solution(result, 0, SIZE_MAX, counts) > 0, "finding a solution");
    replay(puzzle, counts);
    lightsout_result_free(result);
    lightsout_solver_free(solver);
    return seconds;
}

static double time_m4ri(const lightsout_puzzle *puzzle, size_t *lights, uint8_t *counts) {
    size_t count = lightsout_puzzle_lights(puzzle);
    mzd_t *matrix = mzd_init((rci_t)count, (rci_t)count);
    mzd_t *side = mzd_init((rci_t)count, 1);
    lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, count, counts);
    for (size_t i = 0; i < count; i++) {
        mzd_write_bit(side, (rci_t)i, 0, counts[i]);
        for (size_t j = lightsout_puzzle_reach(puzzle, i, lights, count); j-- > 0;) {
            mzd_write_bit(matrix, (rci_t)lights[j], (rci_t)i, 1);
        }
    }
    double start = lo_now();
    require(mzd_solve_left(matrix, side, 0, 1) == 0, "M4RI");
    double seconds = lo_now() - start;
    for (size_t i = 0; i < count; i++) {
        counts[i] = (uint8_t)mzd_read_bit(side, (rci_t)i, 0);
    }
    replay(puzzle, counts);
    mzd_free(matrix);
    mzd_free(side);
    return seconds;
}

static double quicker(double best, double seconds) {
    return best == 0 || seconds < best ? seconds : best;
}

int main(int argc, char **argv) {
    require(argc == 3, "reading the arguments");
    bool dense = strcmp(argv[1], "dense") == 0;
    size_t size = strtoul(argv[2], NULL, 10);
    size_t count = dense ? size : size * size;
    size_t *lights = calloc(count + 1, sizeof *lights);
    uint8_t *counts = calloc(count + 1, 1);
    require(lights && counts, "allocating");
    lightsout_puzzle *puzzle = make_wiring(dense, size, lights);
    double ours = 0;
    double peers = 0;
    for (int round = 0; round < REPEATS; round++) {
        ours = quicker(ours, time_library(puzzle, counts));
        peers = quicker(peers, time_m4ri(puzzle, lights, counts));
    }
    printf("%.6f %.6f\n", ours, peers);
    lightsout_puzzle_free(puzzle);
    free(lights);
    free(counts);
    return EXIT_SUCCESS;
}
