/* search_timer SHAPE FIRST SECOND STATES START SEED [limit S | cancel S | repeat N]
 * Solves a seeded puzzle, the nearest board for a random start, and prints the seconds that took,
 * whether it is proven, the cost, the bound and the lights left wrong. */
#include "base/control.h"
#include "search_puzzles.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    lightsout_solver *solver;
    double seconds;
} alarm_clock;

static void *cancel_later(void *argument) {
    const alarm_clock *clock = argument;
    usleep((useconds_t)(clock->seconds * 1e6));
    lightsout_solver_set_cancelled(clock->solver, true);
    return NULL;
}

static lightsout_result *solve(lightsout_solver *solver, const lightsout_puzzle *puzzle) {
    lightsout_result *result = NULL;
    must(!lightsout_solve(solver, puzzle, &result, NULL));
    return result;
}

int main(int argc, char **argv) {
    must(argc == 7 || argc == 9);
    lo_random random = {strtoull(argv[6], NULL, 10)};
    lightsout_puzzle *puzzle =
        make_shape(&random, argv[1], strtoul(argv[2], NULL, 10), strtoul(argv[3], NULL, 10),
                   (unsigned)strtoul(argv[4], NULL, 10));
    make_start(&random, puzzle, argv[5]);
    const char *option = argc == 9 ? argv[7] : "";
    alarm_clock clock = {lightsout_solver_new(), argc == 9 ? strtod(argv[8], NULL) : 0};
    must(clock.solver);
    if (!strcmp(argv[5], "random")) {
        lightsout_solver_set_goal(clock.solver, LIGHTSOUT_GOAL_NEAREST);
    }
    lightsout_solver_set_time_limit(clock.solver, !strcmp(option, "limit") ? clock.seconds : 10);
    long repeats = !strcmp(option, "repeat") ? (long)clock.seconds : 1;
    pthread_t thread = {0};
    bool cancels = !strcmp(option, "cancel");
    must(!cancels || pthread_create(&thread, NULL, cancel_later, &clock) == 0);

    double start = lo_now();
    for (long i = 1; i < repeats; i++) {
        lightsout_result_free(solve(clock.solver, puzzle));
    }
    lightsout_result *result = solve(clock.solver, puzzle);
    printf("%.9f %d %llu %llu %zu\n", (lo_now() - start) / (double)repeats,
           lightsout_result_outcome(result) == LIGHTSOUT_OPTIMAL,
           (unsigned long long)lightsout_result_cost(result),
           (unsigned long long)lightsout_result_lower_bound(result),
           lightsout_result_wrong(result));

    must(!cancels || pthread_join(thread, NULL) == 0);
    lightsout_result_free(result);
    lightsout_solver_free(clock.solver);
    lightsout_puzzle_free(puzzle);
    return 0;
}
