/* Checkpoints of the all-on 19x19 board. The checksum is put right, so that the rest is reached. */
#include "fuzz/fuzz.h"

#include "base/random.h"

#include <string.h>

static void put_checksum_right(uint8_t *data, size_t size) {
    uint64_t hash = 0;
    size_t at = 0;
    for (; at + 2 * sizeof hash <= size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, data + at, sizeof word);
        hash = lo_hash_add(hash, word);
    }
    if (at > 0) {
        memcpy(data + at, &hash, sizeof hash);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *mended = malloc(size + 1);
    fuzz_assert(mended);
    memcpy(mended, data, size);
    put_checksum_right(mended, size);
    lightsout_error *error = lightsout_error_new();
    lightsout_solver *solver = lightsout_solver_new();
    lightsout_puzzle *puzzle = NULL;
    lightsout_result *result = NULL;
    lightsout_puzzle_new_grid(19, 19, 2, &puzzle, NULL);
    lightsout_puzzle_fill(puzzle, LIGHTSOUT_START, 1, NULL);
    lightsout_solver_set_threads(solver, 1);
    if (fuzz_succeeded(lightsout_solver_resume(solver, puzzle, mended, size, NULL, error), error)) {
        fuzz_assert(lightsout_solve(solver, puzzle, &result, error) == LIGHTSOUT_OK);
    }
    lightsout_result_free(result);
    lightsout_puzzle_free(puzzle);
    lightsout_solver_free(solver);
    lightsout_error_free(error);
    free(mended);
    return 0;
}
