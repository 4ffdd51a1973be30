/* Five torches with four states each, one-way wiring, and one button that costs more. */
#include <lightsout.h>
#include <stdio.h>

enum { TORCHES = 5, BUTTONS = 5, STATES = 4 };

static lightsout_status build(lightsout_puzzle **puzzle, lightsout_error *error) {
    static const uint8_t start[TORCHES] = {3, 0, 2, 1, 2};
    static const struct {
        size_t count;
        size_t torches[3];
    } buttons[BUTTONS] = {{2, {0, 2}}, {3, {0, 1, 2}}, {3, {0, 2, 4}}, {3, {2, 3, 4}}, {2, {2, 4}}};
    lightsout_status status = lightsout_puzzle_new_wired(TORCHES, STATES, puzzle, error);
    for (size_t i = 0; i < BUTTONS && status == LIGHTSOUT_OK; i++) {
        status = lightsout_puzzle_add_button(*puzzle, buttons[i].torches, buttons[i].count, error);
    }
    if (status == LIGHTSOUT_OK) {
        status = lightsout_puzzle_set(*puzzle, LIGHTSOUT_START, 0, TORCHES, start, error);
    }
    return status == LIGHTSOUT_OK ? lightsout_puzzle_set_cost(*puzzle, 3, 10, error) : status;
}

int main(void) {
    lightsout_error *error = lightsout_error_new();
    lightsout_puzzle *puzzle = NULL;
    lightsout_result *result = NULL;
    uint8_t counts[BUTTONS] = {0};
    size_t wrong = TORCHES;
    lightsout_status status = build(&puzzle, error);
    if (status == LIGHTSOUT_OK) {
        status = lightsout_solve(NULL, puzzle, &result, error);
    }
    if (status == LIGHTSOUT_OK) {
        lightsout_result_solution(result, 0, BUTTONS, counts);
        status = lightsout_check_solution(puzzle, counts, BUTTONS, &wrong, error);
    }
    if (status == LIGHTSOUT_OK) {
        for (size_t button = 0; button < BUTTONS; button++) {
            printf("button %zu: %u times\n", button, counts[button]);
        }
        printf("cost %llu\n", (unsigned long long)lightsout_result_cost(result));
    } else {
        fprintf(stderr, "%s\n", lightsout_error_message(error));
    }
    lightsout_result_free(result);
    lightsout_puzzle_free(puzzle);
    lightsout_error_free(error);
    return wrong == 0 ? 0 : 1;
}
