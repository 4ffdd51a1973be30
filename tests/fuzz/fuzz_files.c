/* The readers outside the library: JSON puzzles, answers, PNG, and PBM row by row. */
#include "fuzz/fuzz.h"

#include "io/answer.h"
#include "io/pbm_rows.h"
#include "io/png_in.h"
#include "io/puzzle_json.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static char *json_of(const lightsout_puzzle *puzzle, lightsout_error *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    fuzz_assert(stream && io_write_puzzle_json(stream, puzzle, error) == LIGHTSOUT_OK);
    fclose(stream);
    return text;
}

/* What is read must survive being written and read again. */
static void read_puzzle(const fuzz_input *input, lightsout_error *error) {
    lightsout_puzzle *puzzle = NULL;
    if (!fuzz_succeeded(io_read_puzzle_json(input->file, input->size, 2, &puzzle, error), error)) {
        return;
    }
    if (lightsout_puzzle_lights(puzzle) < 1000) {
        lightsout_puzzle *again = NULL;
        char *first = json_of(puzzle, error);
        fuzz_assert(io_read_puzzle_json(first, strlen(first), 2, &again, error) == LIGHTSOUT_OK);
        char *second = json_of(again, error);
        fuzz_assert(strcmp(first, second) == 0);
        free(first);
        free(second);
        lightsout_puzzle_free(again);
    }
    fuzz_use_puzzle(puzzle, error);
}

static void read_answer(const fuzz_input *input, bool as_map, lightsout_error *error) {
    lightsout_puzzle *puzzle = NULL;
    lightsout_puzzle_new_grid(2, 3, 2 + (unsigned)strlen(input->options), &puzzle, NULL);
    io_answer answer = {0};
    lightsout_status status =
        (as_map ? io_read_map : io_read_result)(input->file, input->size, puzzle, &answer, error);
    if (fuzz_succeeded(status, error)) {
        bool valid = false;
        size_t wrong = 0;
        lightsout_check_witness(puzzle, answer.values, answer.length, &valid, error);
        fuzz_assert(!valid);
        lightsout_check_solution(puzzle, answer.values, answer.length, &wrong, error);
    }
    free(answer.values);
    lightsout_puzzle_free(puzzle);
}

static void read_png(const char *path, lightsout_error *error) {
    io_contents contents;
    fuzz_assert(io_read_file(path, &contents, error) == LIGHTSOUT_OK);
    if (io_is_png(&contents)) {
        fuzz_succeeded(io_png_to_pbm(&contents, error), error);
    }
    io_contents_release(&contents);
}

static void read_rows(const char *path, lightsout_error *error) {
    io_pbm_rows pbm = {0};
    uint8_t row[1024];
    bool readable = io_pbm_rows_open(&pbm, path) && pbm.cols <= 8 * sizeof row &&
                    fuzz_succeeded(io_pbm_rows_start(&pbm, error), error);
    for (size_t done = 0; readable && done < pbm.rows; done++) {
        readable = fuzz_succeeded(io_pbm_rows_read(&pbm, row, 1, error), error);
    }
    io_pbm_rows_close(&pbm);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input input = fuzz_split(data, size);
    lightsout_error *error = lightsout_error_new();
    input.options[strnlen(input.options, 200)] = '\0';
    read_puzzle(&input, error);
    read_answer(&input, false, error);
    read_answer(&input, true, error);
    int file = memfd_create("input", 0);
    fuzz_assert(file >= 0 && write(file, input.file, input.size) == (ssize_t)input.size);
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    read_png(path, error);
    read_rows(path, error);
    close(file);
    lightsout_error_free(error);
    return 0;
}
