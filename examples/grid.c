/* Solves the classic 5x5 game from all lights on, and prints where to press. */
#include <lightsout.h>
#include <stdio.h>

enum { SIDE = 5 };

static void print_presses(const lightsout_result *result) {
    printf("%llu presses\n", (unsigned long long)lightsout_result_presses(result));
    for (size_t row = 0; row < SIDE; row++) {
        uint8_t counts[SIDE];
        lightsout_result_solution(result, row * SIDE, SIDE, counts);
        for (size_t col = 0; col < SIDE; col++) {
            putchar(counts[col] ? 'X' : '.');
        }
        putchar('\n');
    }
}

int main(void) {
    lightsout_error *error = lightsout_error_new();
    lightsout_puzzle *puzzle = NULL;
    lightsout_result *result = NULL;
    bool answered = lightsout_puzzle_new_grid(SIDE, SIDE, 2, &puzzle, error) == LIGHTSOUT_OK &&
                    lightsout_puzzle_fill(puzzle, LIGHTSOUT_START, 1, error) == LIGHTSOUT_OK &&
                    lightsout_solve(NULL, puzzle, &result, error) == LIGHTSOUT_OK;
    bool proven = answered && lightsout_result_outcome(result) == LIGHTSOUT_OPTIMAL;
    if (proven) {
        print_presses(result);
    } else {
        fprintf(stderr, "%s\n", answered ? "no proven answer" : lightsout_error_message(error));
    }
    lightsout_result_free(result);
    lightsout_puzzle_free(puzzle);
    lightsout_error_free(error);
    return proven ? 0 : 1;
}
