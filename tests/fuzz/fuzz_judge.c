/* The judge's readers. The first line names the problem, and a form feed starts the output. */
#include "fuzz/fuzz.h"

#include "judge/problems/answer.h"

#include <string.h>

enum { MAX_SOLVED_CELLS = 120, MAX_SPARE_BUTTONS = 8 };

/* A machine's search is exponential in its spare buttons, and may take seconds to hit its limit. */
static bool is_quick(const judge_input *input) {
    for (size_t i = 0; i < input->count; i++) {
        if (input->cases[i].buttons > input->cases[i].size.cols + MAX_SPARE_BUTTONS) {
            return false;
        }
    }
    return judge_input_cells(input) <= MAX_SOLVED_CELLS;
}

static void check_outputs(const judge_input *solved, const char *output, size_t size) {
    judge_text right = {0};
    judge_text why = {0};
    judge_output_write(solved, &right);
    fuzz_assert(judge_output_check(solved, right.data, right.size, NULL) == JUDGE_RIGHT);
    judge_output_check(solved, output, size, &why);
    judge_text_free(&right);
    judge_text_free(&why);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input input = fuzz_split(data, size);
    const judge_problem *problem = NULL;
    if (judge_problem_find(input.options, &problem, NULL) != LIGHTSOUT_OK) {
        return 0;
    }
    const char *output = memchr(input.file, '\f', input.size);
    size_t length = output ? (size_t)(output - input.file) : input.size;
    lightsout_error *error = lightsout_error_new();
    judge_input strict = {0};
    judge_input lenient = {0};
    bool valid =
        fuzz_succeeded(judge_input_read(problem, input.file, length, true, &strict, error), error);
    bool readable = fuzz_succeeded(
        judge_input_read(problem, input.file, length, false, &lenient, error), error);
    fuzz_assert(readable || !valid);
    judge_engine engine = {0};
    if (readable && is_quick(&lenient) && judge_engine_open(&engine, error) == LIGHTSOUT_OK) {
        if (fuzz_succeeded(judge_solve(&engine, &lenient), error)) {
            check_outputs(&lenient, input.file + length, input.size - length);
        }
        judge_engine_close(&engine);
    }
    judge_input_free(&strict);
    judge_input_free(&lenient);
    lightsout_error_free(error);
    return 0;
}
