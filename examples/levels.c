/* Makes three symmetric 5x5 levels that each need exactly 9 presses. */
#include <lightsout.h>

#include <stdio.h>

enum { SIDE = 5, PAR = 9, SEED = 2024, LEVELS = 3 };

static void print_level(const lightsout_puzzle *level) {
    uint8_t lights[SIDE * SIDE];
    lightsout_puzzle_get(level, LIGHTSOUT_START, 0, sizeof lights, lights);
    printf("par %lld\n", (long long)lightsout_puzzle_par(level));
    for (size_t cell = 0; cell < sizeof lights; cell++) {
        printf("%c%c", lights[cell] ? '#' : '.', cell % SIDE == SIDE - 1 ? '\n' : ' ');
    }
}

int main(void) {
    lightsout_error *error = lightsout_error_new();
    lightsout_solver *solver = lightsout_solver_new(); /* one for all levels is faster than NULL */
    lightsout_puzzle *rules = NULL;
    lightsout_generator *generator = NULL;

    lightsout_status status = lightsout_puzzle_new_grid(SIDE, SIDE, 2, &rules, error);
    if (status == LIGHTSOUT_OK) {
        status = lightsout_generator_new(rules, PAR, SEED, "left-right", &generator, error);
    }
    for (int i = 0; i < LEVELS && status == LIGHTSOUT_OK; i++) {
        lightsout_puzzle *level = NULL;
        status = lightsout_generator_next(generator, solver, &level, error);
        if (!level) {
            break; /* a failure, or there are no more */
        }
        print_level(level);
        lightsout_puzzle_free(level);
    }
    if (status != LIGHTSOUT_OK) {
        fprintf(stderr, "%s\n", lightsout_error_message(error));
    }

    lightsout_generator_free(generator);
    lightsout_puzzle_free(rules);
    lightsout_solver_free(solver);
    lightsout_error_free(error);
    return status != LIGHTSOUT_OK;
}
