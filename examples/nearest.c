/* A three-state torus with a hole and locked cells. It is impossible, so the program prints the
 * witness, and then asks for the nearest board. */
#include <lightsout.h>
#include <stdio.h>

enum { ROWS = 3, COLS = 4, CELLS = ROWS * COLS };

static bool build(lightsout_puzzle **puzzle, lightsout_error *error) {
    static const uint8_t start[CELLS] = {1, 0, 2, 0, 0, 0, 1, 1, 2, 0, 0, 1};
    static const uint8_t yes[] = {1, 1, 1};
    return lightsout_puzzle_new_grid(ROWS, COLS, 3, puzzle, error) == LIGHTSOUT_OK &&
           lightsout_puzzle_set_wrap(*puzzle, true, error) == LIGHTSOUT_OK &&
           lightsout_puzzle_set(*puzzle, LIGHTSOUT_START, 0, CELLS, start, error) == LIGHTSOUT_OK &&
           lightsout_puzzle_set(*puzzle, LIGHTSOUT_HOLES, 5, 1, yes, error) == LIGHTSOUT_OK &&
           lightsout_puzzle_set(*puzzle, LIGHTSOUT_LOCKED, 0, 3, yes, error) == LIGHTSOUT_OK;
}

static bool report(lightsout_solver *solver, const lightsout_puzzle *puzzle, lightsout_goal goal,
                   lightsout_error *error) {
    lightsout_result *result = NULL;
    lightsout_solver_set_goal(solver, goal);
    if (lightsout_solve(solver, puzzle, &result, error) != LIGHTSOUT_OK) {
        return false;
    }
    uint8_t values[CELLS];
    size_t count = lightsout_result_witness(result, 0, CELLS, values);
    if (lightsout_result_outcome(result) == LIGHTSOUT_IMPOSSIBLE) {
        printf("impossible; weights:");
    } else {
        count = lightsout_result_solution(result, 0, CELLS, values);
        printf("%zu left wrong; presses:", lightsout_result_wrong(result));
    }
    for (size_t cell = 0; cell < count; cell++) {
        printf(" %u", values[cell]);
    }
    putchar('\n');
    lightsout_result_free(result);
    return true;
}

int main(void) {
    lightsout_error *error = lightsout_error_new();
    lightsout_solver *solver = lightsout_solver_new();
    lightsout_puzzle *puzzle = NULL;
    bool done = solver && build(&puzzle, error) &&
                report(solver, puzzle, LIGHTSOUT_GOAL_CHEAPEST, error) &&
                report(solver, puzzle, LIGHTSOUT_GOAL_NEAREST, error);
    if (!done) {
        fprintf(stderr, "%s\n", solver ? lightsout_error_message(error) : "out of memory");
    }
    lightsout_puzzle_free(puzzle);
    lightsout_solver_free(solver);
    lightsout_error_free(error);
    return done ? 0 : 1;
}
