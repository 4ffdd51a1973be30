/* The checks that take a byte for each value. */
#include "base/error.h"
#include "base/memory.h"
#include "check/check.h"

static lightsout_status pack(const uint8_t *values, size_t length, size_t expected, unsigned states,
                             lo_vector *packed, lightsout_error *error) {
    if (length != expected) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "the answer has %zu values, and this puzzle needs %zu", length, expected);
    }
    for (size_t i = 0; i < length; i++) {
        if (values[i] >= states) {
            return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the value %u is not between 0 and %u",
                           values[i], states - 1);
        }
    }
    if (!lo_vector_init(packed, length, states)) {
        return lo_out_of_memory(error);
    }
    lo_vector_write(packed, 0, length, values);
    return LIGHTSOUT_OK;
}

/* NULL when out of memory. */
static int64_t *widen(const uint8_t *values, size_t length) {
    int64_t *wide = lo_alloc(length, sizeof *wide);
    for (size_t i = 0; wide && i < length; i++) {
        wide[i] = values[i];
    }
    return wide;
}

lightsout_status lightsout_check_solution(const lightsout_puzzle *puzzle, const uint8_t *counts,
                                          size_t length, size_t *wrong, lightsout_error *error) {
    lo_vector packed;
    *wrong = puzzle->lights;
    if (lo_is_mechanism(puzzle)) {
        int64_t *wide = widen(counts, length);
        lightsout_status status =
            wide ? lightsout_check_presses(puzzle, LIGHTSOUT_COUNTS, wide, length, wrong, error)
                 : lo_out_of_memory(error);
        lo_free(wide);
        return status;
    }
    LO_TRY(pack(counts, length, puzzle->buttons, puzzle->states, &packed, error));
    lightsout_status status = lo_check_solution(puzzle, &packed, wrong, error);
    lo_vector_release(&packed);
    return status;
}

lightsout_status lightsout_check_witness(const lightsout_puzzle *puzzle, const uint8_t *weights,
                                         size_t length, bool *valid, lightsout_error *error) {
    lo_vector packed;
    *valid = false;
    if (lo_is_mixed(puzzle)) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "with mixed states, a witness needs its modulus");
    }
    LO_TRY(pack(weights, length, puzzle->lights, puzzle->states, &packed, error));
    lightsout_status status = lo_check_witness(puzzle, &packed, valid, error);
    lo_vector_release(&packed);
    return status;
}
