/* Each generator g becomes (prime * g, g). In the Howell form of those pairs, the rows whose first
 * half is 0 come last, and span every such pair. */
#include "search/listing/torsion.h"

#include "base/error.h"
#include "search/span/basis.h"

static bool add_pairs(lo_basis *pairs, const lo_span *span, unsigned prime) {
    size_t length = span->generators[0].length;
    lo_vector pair;
    bool made = lo_vector_init(&pair, 2 * length, span->generators[0].states);
    for (size_t j = 0; made && j < span->count; j++) {
        for (size_t i = 0; i < length; i++) {
            unsigned value = lo_vector_get(&span->generators[j], i);
            lo_vector_set(&pair, i, value * prime % pair.states);
            lo_vector_set(&pair, length + i, value);
        }
        made = lo_basis_add(pairs, &pair);
    }
    lo_vector_release(&pair);
    return made;
}

static bool take_second_halves(lo_torsion *torsion, const lo_span *pairs, unsigned prime) {
    size_t length = pairs->generators[0].length / 2;
    unsigned states = pairs->generators[0].states;
    size_t first = 0;
    while (first < pairs->count && pairs->pivots[first] < length) {
        first++;
    }
    if (!lo_span_init(&torsion->whole, pairs->count, length, states) ||
        !lo_span_init(&torsion->digits, pairs->count - first, length, prime)) {
        return false;
    }
    for (size_t j = 0; j < pairs->count; j++) {
        torsion->whole.orders[j] = pairs->orders[j];
        for (size_t i = 0; i < length; i++) {
            unsigned value = lo_vector_get(&pairs->generators[j], length + i);
            lo_vector_set(&torsion->whole.generators[j], i, value);
            if (j >= first) {
                lo_vector_set(&torsion->digits.generators[j - first], i, value * prime / states);
            }
        }
    }
    return true;
}

lightsout_status lo_torsion_init(lo_torsion *torsion, const lo_span *span, unsigned prime,
                                 lo_control *control) {
    *torsion = (lo_torsion){0};
    lo_basis pairs = {0};
    lightsout_status status =
        add_pairs(&pairs, span, prime)
            ? lo_basis_pivot(&pairs, NULL, 2 * span->generators[0].length, control, NULL)
            : LIGHTSOUT_ERROR_MEMORY;
    if (status == LIGHTSOUT_OK && !take_second_halves(torsion, &pairs.span, prime)) {
        status = LIGHTSOUT_ERROR_MEMORY;
    }
    lo_basis_release(&pairs);
    return status;
}

void lo_torsion_release(lo_torsion *torsion) {
    lo_span_release(&torsion->whole);
    lo_span_release(&torsion->digits);
}
