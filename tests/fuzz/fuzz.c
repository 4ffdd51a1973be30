#include "fuzz/fuzz.h"

#include <string.h>

enum { MAX_SOLVED = 64 };

fuzz_input fuzz_split(const uint8_t *data, size_t size) {
    fuzz_input input = {.file = (const char *)data, .size = size};
    const uint8_t *newline = memchr(data, '\n', size);
    if (newline && (size_t)(newline - data) < sizeof input.options) {
        memcpy(input.options, data, (size_t)(newline - data));
        input.file = (const char *)newline + 1;
        input.size = size - (size_t)(newline + 1 - data);
    }
    return input;
}

bool fuzz_succeeded(lightsout_status status, const lightsout_error *error) {
    fuzz_assert(status != LIGHTSOUT_ERROR_INTERNAL);
    fuzz_assert(status == LIGHTSOUT_OK || lightsout_error_message(error)[0]);
    return status == LIGHTSOUT_OK;
}

bool fuzz_set_options(lightsout_reader *reader, char *options, lightsout_error *error) {
    for (char *word = strsep(&options, " "); word; word = strsep(&options, " ")) {
        const char *name = strsep(&word, "=");
        if (word && !fuzz_succeeded(lightsout_reader_set(reader, name, word, error), error)) {
            return false;
        }
    }
    return true;
}

void fuzz_use_puzzle(lightsout_puzzle *puzzle, lightsout_error *error) {
    if (lightsout_puzzle_lights(puzzle) <= MAX_SOLVED &&
        lightsout_puzzle_buttons(puzzle) <= MAX_SOLVED) {
        lightsout_solver *solver = lightsout_solver_new();
        lightsout_result *result = NULL;
        lightsout_solver_set_goal(solver, LIGHTSOUT_GOAL_ANY);
        /* Even a small mechanism can be past a limit, or be a mix that is not supported. */
        lightsout_status status = lightsout_solve(solver, puzzle, &result, error);
        fuzz_assert(fuzz_succeeded(status, error) || status == LIGHTSOUT_ERROR_LIMIT ||
                    status == LIGHTSOUT_ERROR_ARGUMENT);
        lightsout_result_free(result);
        lightsout_solver_free(solver);
    }
    lightsout_puzzle_free(puzzle);
}
