/* The library's readers: options, board text, packs, PBM, Flip, Advent of Code, graphs, lamps. */
#include "fuzz/fuzz.h"

static void read_puzzles(lightsout_reader *reader, const fuzz_input *input,
                         lightsout_error *error) {
    const char *target = lightsout_reader_claim_file(reader, "target");
    const void *file = target || input->size == 0 ? NULL : input->file;
    if (!fuzz_succeeded(lightsout_reader_open(reader, file, file ? input->size : 0, error),
                        error)) {
        return;
    }
    /* Even a run of errors must come to an end. */
    for (size_t calls = 0;; calls++) {
        fuzz_assert(calls <= input->size + 2);
        lightsout_puzzle *puzzle = NULL;
        if (fuzz_succeeded(lightsout_reader_next(reader, &puzzle, error), error) && !puzzle) {
            return;
        }
        if (puzzle && target) {
            fuzz_succeeded(lightsout_reader_apply_file(reader, "target", input->file, input->size,
                                                       puzzle, error),
                           error);
        }
        if (puzzle) {
            fuzz_use_puzzle(puzzle, error);
        }
    }
}

static void read_lamps(lightsout_reader *reader, const fuzz_input *input, lightsout_error *error) {
    lightsout_lamps *lamps = NULL;
    uint64_t presses = 0;
    size_t lit_rows = 0;
    if (fuzz_succeeded(
            lightsout_reader_lamps(reader, input->file, input->size, &lamps, &presses, error),
            error) &&
        fuzz_succeeded(lightsout_lamps_solve(lamps, presses, &lit_rows, NULL, error), error)) {
        fuzz_assert(lit_rows <= lightsout_lamps_rows(lamps));
    }
    lightsout_lamps_free(lamps);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input input = fuzz_split(data, size);
    lightsout_error *error = lightsout_error_new();
    lightsout_reader *reader = lightsout_reader_new();
    if (fuzz_set_options(reader, input.options, error)) {
        read_lamps(reader, &input, error);
        read_puzzles(reader, &input, error);
    }
    lightsout_reader_free(reader);
    lightsout_error_free(error);
    return 0;
}
