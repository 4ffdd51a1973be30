#include "model/result.h"

#include "base/memory.h"

int64_t *lo_result_new_list(lightsout_result *result, lightsout_list list, size_t length) {
    lo_wide_list *made = &result->lists[list];
    lo_free(made->values);
    made->values = lo_alloc(length, sizeof *made->values);
    made->length = made->values ? length : 0;
    return made->values;
}

void lo_result_clear(lightsout_result *result, lightsout_outcome outcome) {
    lo_vector_release(&result->solution);
    lo_vector_release(&result->witness);
    for (unsigned list = 0; list < LO_LIST_KINDS; list++) {
        lo_free(result->lists[list].values);
        result->lists[list] = (lo_wide_list){0};
    }
    result->outcome = outcome;
    result->presses = result->cost = result->lower_bound = result->modulus = 0;
    result->wrong = 0;
    result->ties_open = false;
}

void lightsout_result_free(lightsout_result *result) {
    if (result) {
        lo_result_clear(result, LIGHTSOUT_UNKNOWN);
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

bool lightsout_result_ties_settled(const lightsout_result *result) {
    return result->outcome == LIGHTSOUT_OPTIMAL && !result->ties_open;
}

size_t lightsout_result_solution(const lightsout_result *result, size_t first, size_t count,
                                 uint8_t *counts) {
    return lo_vector_read(&result->solution, first, count, counts);
}

size_t lightsout_result_witness(const lightsout_result *result, size_t first, size_t count,
                                uint8_t *weights) {
    return lo_vector_read(&result->witness, first, count, weights);
}

size_t lightsout_result_list(const lightsout_result *result, lightsout_list list, size_t first,
                             size_t count, int64_t *values) {
    if ((unsigned)list >= LO_LIST_KINDS) {
        return 0;
    }
    const lo_wide_list *wide = &result->lists[list];
    const lo_vector *packed = list == LIGHTSOUT_COUNTS ? &result->solution : &result->witness;
    size_t length = wide->values || list == LIGHTSOUT_ORDER ? wide->length : packed->length;
    count = first < length ? lo_min(count, length - first) : 0;
    for (size_t i = 0; i < count; i++) {
        values[i] = wide->values ? wide->values[first + i] : lo_vector_get(packed, first + i);
    }
    return count;
}

uint64_t lightsout_result_modulus(const lightsout_result *result) {
    return result->modulus ? result->modulus : result->witness.states;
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
