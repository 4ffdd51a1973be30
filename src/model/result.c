#include "model/result.h"

#include "base/memory.h"

void lightsout_result_free(lightsout_result *result) {
    if (result) {
        lo_vector_release(&result->solution);
        lo_vector_release(&result->witness);
        lo_free(result);
    }
}

lightsout_outcome lightsout_result_outcome(const lightsout_result *result) {
    return result->outcome;
}

uint64_t lightsout_result_presses(const lightsout_result *result) {
    return result->presses;
}

uint64_t lightsout_result_cost(const lightsout_result *result) {
    return result->cost;
}

uint64_t lightsout_result_lower_bound(const lightsout_result *result) {
    return result->lower_bound;
}

size_t lightsout_result_wrong(const lightsout_result *result) {
    return result->wrong;
}

size_t lightsout_result_solution(const lightsout_result *result, size_t first, size_t count,
                                 uint8_t *counts) {
    return lo_vector_read(&result->solution, first, count, counts);
}

size_t lightsout_result_witness(const lightsout_result *result, size_t first, size_t count,
                                uint8_t *weights) {
    return lo_vector_read(&result->witness, first, count, weights);
}
