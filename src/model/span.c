#include "model/span.h"

#include "base/memory.h"

bool lo_span_init(lo_span *span, size_t count, size_t length, unsigned states) {
    *span = (lo_span){
        .generators = lo_alloc(count, sizeof *span->generators),
        .orders = lo_alloc(count, sizeof *span->orders),
        .pivots = lo_alloc(count, sizeof *span->pivots),
    };
    bool made = span->generators && span->orders && span->pivots;
    for (; made && span->count < count; span->count++) {
        span->orders[span->count] = states;
        made = lo_vector_init(&span->generators[span->count], length, states);
    }
    if (!made) {
        lo_span_release(span);
    }
    return made;
}

void lo_span_release(lo_span *span) {
    for (size_t i = 0; i < span->count; i++) {
        lo_vector_release(&span->generators[i]);
    }
    lo_free(span->generators);
    lo_free(span->orders);
    lo_free(span->pivots);
    *span = (lo_span){0};
}
