/* order_timer RULE SIDE BOARDS PRESSES SECONDS: solves seeded square boards to all off under a
 * lightsout_rule, each within a time limit. A board is scrambled by 1 to PRESSES presses; with 0,
 * it is any solvable board, and the first is all on. Prints a line a board: CPU seconds,
 * lightsout_outcome, presses and lower bound. */
#include "base/random.h"
#include "lightsout.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static bool scramble(lightsout_puzzle *puzzle, size_t seed, size_t presses) {
    if (lightsout_puzzle_fill(puzzle, LIGHTSOUT_START, !seed && !presses, NULL) != LIGHTSOUT_OK) {
        return false;
    }
    lo_random random = {seed};
    size_t cells = lightsout_puzzle_lights(puzzle);
    for (size_t cell = 0; seed && !presses && cell < cells; cell++) {
        lightsout_puzzle_press(puzzle, cell, (unsigned)lo_random_below(&random, 2), NULL);
    }
    for (size_t press = 0; presses && press <= seed % presses; press++) {
        lightsout_puzzle_press(puzzle, lo_random_below(&random, cells), 1, NULL);
    }
    return true;
}

static bool time_solve(const lightsout_puzzle *puzzle, double seconds) {
    lightsout_solver *solver = lightsout_solver_new();
    if (!solver) {
        return false;
    }
    lightsout_solver_set_time_limit(solver, seconds);
    lightsout_result *result = NULL;
    clock_t start = clock();
    bool solved = lightsout_solve(solver, puzzle, &result, NULL) == LIGHTSOUT_OK;
    if (solved) {
        printf("%.6f %d %llu %llu\n", (double)(clock() - start) / CLOCKS_PER_SEC,
               (int)lightsout_result_outcome(result),
               (unsigned long long)lightsout_result_presses(result),
               (unsigned long long)lightsout_result_lower_bound(result));
    }
    lightsout_result_free(result);
    lightsout_solver_free(solver);
    return solved;
}

int main(int argc, char **argv) {
    if (argc != 6) {
        fputs("usage: order_timer RULE SIDE BOARDS PRESSES SECONDS\n", stderr);
        return 2;
    }
    size_t side = strtoul(argv[2], NULL, 10);
    lightsout_puzzle *puzzle = NULL;
    bool well = lightsout_puzzle_new_grid(side, side, 2, &puzzle, NULL) == LIGHTSOUT_OK &&
                lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_RULE, LIGHTSOUT_EVERY,
                                           strtol(argv[1], NULL, 10), NULL) == LIGHTSOUT_OK;
    for (size_t seed = 0; well && seed < strtoul(argv[3], NULL, 10); seed++) {
        well = scramble(puzzle, seed, strtoul(argv[4], NULL, 10)) &&
               time_solve(puzzle, strtod(argv[5], NULL));
    }
    lightsout_puzzle_free(puzzle);
    return !well;
}
