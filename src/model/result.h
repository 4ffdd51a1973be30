#ifndef LO_MODEL_RESULT_H
#define LO_MODEL_RESULT_H

#include "base/vector.h"
#include "lightsout.h"
#include "model/timings.h"

struct lightsout_result {
    lightsout_outcome outcome;
    uint64_t presses;
    uint64_t cost;
    uint64_t lower_bound;
    size_t wrong;
    lo_vector solution;
    lo_vector witness;
    lo_timings timings;
};

#endif
