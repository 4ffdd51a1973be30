#include "search/span/members.h"

void lo_add_choice(lo_vector *vector, const lo_span *span, size_t count, uint64_t choice) {
    for (size_t j = count; j-- > 0;) {
        lo_vector_add(vector, &span->generators[j], (unsigned)(choice % span->orders[j]));
        choice /= span->orders[j];
    }
}

void lo_steer(lo_vector *vector, const lo_span *span, size_t j, unsigned value) {
    unsigned order = span->orders[j];
    unsigned step = vector->states / order;
    unsigned gap = value + vector->states - lo_vector_get(vector, span->pivots[j]);
    lo_vector_add(vector, &span->generators[j], (gap + step - 1) / step % order);
}
