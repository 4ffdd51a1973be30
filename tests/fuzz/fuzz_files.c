/* What comes through a decoder or a file: JSON puzzles, answers, PNG, and PBM row by row. */
#include "fuzz/fuzz.h"

#include "io/json_out.h"
#include "io/pbm_rows.h"

#include <lightsout_files.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static lightsout_status read_json(const char *text, size_t size, lightsout_puzzle **puzzle,
                                  lightsout_error *error) {
    lightsout_reader *reader = lightsout_reader_new();
    lightsout_reader_set_decoder(reader, lightsout_file_decode, NULL);
    lightsout_reader_set(reader, "format", "json", NULL);
    lightsout_status status = lightsout_reader_open(reader, text, size, error);
    status = status == LIGHTSOUT_OK ? lightsout_reader_next(reader, puzzle, error) : status;
    lightsout_reader_free(reader);
    return status;
}

static char *json_of(const lightsout_puzzle *puzzle, lightsout_error *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    fuzz_assert(stream && lightsout_puzzle_write(puzzle, "json", io_write_text, stream, error) ==
                              LIGHTSOUT_OK);
    fclose(stream);
    return text;
}

/* What is read must survive being written and read again. */
static void read_puzzle(const fuzz_input *input, lightsout_error *error) {
    lightsout_puzzle *puzzle = NULL;
    if (!fuzz_succeeded(read_json(input->file, input->size, &puzzle, error), error)) {
        return;
    }
    if (lightsout_puzzle_lights(puzzle) < 1000) {
        lightsout_puzzle *again = NULL;
        char *first = json_of(puzzle, error);
        fuzz_assert(read_json(first, strlen(first), &again, error) == LIGHTSOUT_OK);
        char *second = json_of(again, error);
        fuzz_assert(strcmp(first, second) == 0);
        free(first);
        free(second);
        lightsout_puzzle_free(again);
    }
    fuzz_use_puzzle(puzzle, error);
}

static void check_answer(const lightsout_puzzle *puzzle, const lightsout_result *answer,
                         lightsout_error *error) {
    uint8_t values[7];
    size_t length = lightsout_result_solution(answer, 0, sizeof values, values) +
                    lightsout_result_witness(answer, 0, sizeof values, values);
    bool valid = false;
    size_t wrong = 0;
    fuzz_assert(length == lightsout_puzzle_lights(puzzle));
    lightsout_check_witness(puzzle, values, length, &valid, error);
    fuzz_assert(!valid);
    fuzz_assert(lightsout_check_solution(puzzle, values, length, &wrong, error) == LIGHTSOUT_OK);
}

/* Opening decodes a PNG. */
static void read_answer(const char *path, unsigned states, lightsout_error *error) {
    lightsout_puzzle *puzzle = NULL;
    lightsout_puzzle_new_grid(2, 3, states, &puzzle, NULL);
    lightsout_reader *reader = lightsout_reader_new();
    lightsout_file *file = NULL;
    lightsout_result *answer = NULL;
    lightsout_reader_set(reader, "each", states % 3 ? "0" : "1", NULL);
    if (fuzz_succeeded(lightsout_file_open(reader, path, &file, error), error) &&
        fuzz_succeeded(lightsout_reader_answer(reader, puzzle, states % 2, &answer, error),
                       error)) {
        check_answer(puzzle, answer, error);
    }
    lightsout_result_free(answer);
    lightsout_reader_free(reader);
    lightsout_file_free(file);
    lightsout_puzzle_free(puzzle);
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
    int file = memfd_create("input", 0);
    fuzz_assert(file >= 0 && write(file, input.file, input.size) == (ssize_t)input.size);
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    read_answer(path, 2 + (unsigned)strlen(input.options), error);
    read_rows(path, error);
    close(file);
    lightsout_error_free(error);
    return 0;
}
