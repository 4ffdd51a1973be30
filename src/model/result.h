#ifndef LO_MODEL_RESULT_H
#define LO_MODEL_RESULT_H

#include "base/vector.h"
#include "lightsout.h"
#include "model/timings.h"

enum { LO_LIST_KINDS = LIGHTSOUT_WEIGHTS + 1 };

typedef struct {
    int64_t *values;
    size_t length;
} lo_wide_list;

struct lightsout_result {
    lightsout_outcome outcome;
    uint64_t presses;
    uint64_t cost;
    uint64_t lower_bound;
    size_t wrong;
    bool ties_open; /* optimal, but perhaps not the first of the cheapest */
    lo_vector solution;
    lo_vector witness;
    /* By lightsout_list, for a mechanism. Where `values` is NULL, a vector above may serve. */
    lo_wide_list lists[LO_LIST_KINDS];
    uint64_t modulus; /* of the list of weights */
    lo_timings timings;
};

/* Makes one of the result's lists, all 0, in place of any that it had. NULL when out of memory. */
int64_t *lo_result_new_list(lightsout_result *result, lightsout_list list, size_t length);
/* Leaves the result with no answer, and that outcome. */
void lo_result_clear(lightsout_result *result, lightsout_outcome outcome);

#endif
