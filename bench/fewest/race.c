/* fewest_race METHOD ROWS COLS THREADS
 * Times one method on a seeded random board, and prints the nullity, the fewest presses, the
 * seconds and the CPU path. METHOD is one of the library's, or "gray" for the baseline. */
#include "base/memory.h"
#include "base/random.h"
#include "model/result.h"
#include "solve/solve.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void need(bool condition, const char *what) {
    if (!condition) {
        (void)fprintf(stderr, "fewest_race: %s failed\n", what);
        exit(2);
    }
}

static lightsout_puzzle *scrambled(size_t rows, size_t cols) {
    lightsout_puzzle *puzzle = NULL;
    need(lightsout_puzzle_new_grid(rows, cols, 2, &puzzle, NULL) == LIGHTSOUT_OK, "making a board");
    lo_random random = {rows * cols};
    for (size_t button = 0; button < rows * cols; button++) {
        uint32_t lights[5];
        size_t count = lo_random_next(&random) & 1 ? lo_reach(puzzle, button, lights) : 0;
        for (size_t i = 0; i < count; i++) {
            lo_flip_bit(puzzle->layers[LIGHTSOUT_START].words, lights[i]);
        }
    }
    return puzzle;
}

/* Lists every solution in Gray-code order, with vector XOR and hardware popcount. */
#ifdef __x86_64__
__attribute__((target("avx2,popcnt")))
#endif
static uint64_t
gray_code(lo_vector *solution, const lo_span *kernel) {
    size_t count = lo_vector_word_count(solution);
    uint64_t *restrict words = solution->words;
    uint64_t fewest = lo_vector_cost(solution, NULL);
    for (uint64_t step = 1; step >> kernel->count == 0; step++) {
        const uint64_t *restrict change = kernel->generators[__builtin_ctzll(step)].words;
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++) {
            words[i] ^= change[i];
        }
        uint64_t presses = 0;
#pragma GCC unroll 8
        for (size_t i = 0; i < count; i++) {
            presses += (uint64_t)__builtin_popcountll(words[i]);
        }
        fewest = presses < fewest ? presses : fewest;
    }
    return fewest;
}

static lightsout_result *solve(lo_call *call, const lightsout_puzzle *puzzle, lightsout_goal goal) {
    lightsout_result *result = NULL;
    need(lo_call_solve(call, puzzle, goal, &result) == LIGHTSOUT_OK, "solving");
    return result;
}

int main(int argc, char **argv) {
    need(argc == 5, "reading METHOD ROWS COLS THREADS");
    lightsout_puzzle *puzzle = scrambled(strtoul(argv[2], NULL, 10), strtoul(argv[3], NULL, 10));
    lightsout_solver *solver = lightsout_solver_new();
    need(solver != NULL, "making a solver");
    lightsout_solver_set_threads(solver, (unsigned)strtoul(argv[4], NULL, 10));
    lightsout_solver_set_time_limit(solver, 0);
    solver->settings.tuning.method = argv[1];

    /* The linear algebra is the same for all, so it is done before the clock starts. */
    lo_call call;
    lo_call_begin(&call, solver, NULL);
    lo_system *system = NULL;
    const lo_span *kernel = NULL;
    need(lo_call_system(&call, puzzle, &system) == LIGHTSOUT_OK &&
             lo_system_kernel(system, &call.control, &kernel) == LIGHTSOUT_OK,
         "reducing");
    bool baseline = strcmp(argv[1], "gray") == 0;
    double start = lo_now();
    lightsout_result *result =
        solve(&call, puzzle, baseline ? LIGHTSOUT_GOAL_ANY : LIGHTSOUT_GOAL_CHEAPEST);
    uint64_t fewest = baseline ? gray_code(&result->solution, kernel) : result->cost;
    double seconds = lo_now() - start;
    need(baseline || result->outcome == LIGHTSOUT_OPTIMAL, "proving");
    printf("%zu %llu %.9f %s\n", kernel->count, (unsigned long long)fewest, seconds,
           lightsout_solver_cpu(solver));

    lightsout_result_free(result);
    lo_call_end(&call, LIGHTSOUT_OK);
    lightsout_solver_free(solver);
    lightsout_puzzle_free(puzzle);
    return 0;
}
