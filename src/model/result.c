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

const char *lightsout_result_method(const lightsout_result *result, size_t index) {
    if (result->outcome != LIGHTSOUT_OPTIMAL && result->outcome != LIGHTSOUT_IMPOSSIBLE) {
        return NULL;
    }
    size_t found = 0;
    for (size_t i = 0; i < result->timings.count; i++) {
        if (result->timings.lines[i].proved && found++ == index) {
            return result->timings.lines[i].name;
        }
    }
    /* With no search, the reduction alone was the proof. */
    return found == 0 && index == 0 ? "elimination" : NULL;
}

const char *lightsout_result_stage(const lightsout_result *result, size_t index, double *seconds,
                                   double *estimate) {
    if (index >= result->timings.count) {
        return NULL;
    }
    const lo_timing *line = &result->timings.lines[index];
    if (seconds) {
        *seconds = line->seconds;
    }
    if (estimate) {
        *estimate = line->estimate;
    }
    return line->name;
}
