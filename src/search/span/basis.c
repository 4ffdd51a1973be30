#include "search/span/basis.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/run/pacer.h"

typedef struct {
    lo_basis *basis;
    lo_pacer pacer;
    size_t done;
} pivoting;

static bool make_room(lo_basis *basis) {
    lo_span *span = &basis->span;
    size_t capacities[] = {basis->capacity, basis->capacity, basis->capacity};
    size_t needed = span->count + 1;
    lo_vector *generators = lo_grow(span->generators, &capacities[0], needed, sizeof *generators);
    span->generators = generators ? generators : span->generators;
    unsigned *orders = lo_grow(span->orders, &capacities[1], needed, sizeof *orders);
    span->orders = orders ? orders : span->orders;
    size_t *pivots = lo_grow(span->pivots, &capacities[2], needed, sizeof *pivots);
    span->pivots = pivots ? pivots : span->pivots;
    if (!generators || !orders || !pivots) {
        return false;
    }
    basis->capacity = capacities[0];
    return true;
}

bool lo_basis_add(lo_basis *basis, const lo_vector *generator) {
    lo_vector source = *generator;
    if (lo_vector_is_zero(&source)) {
        return true;
    }
    if (!make_room(basis) ||
        !lo_vector_clone(&basis->span.generators[basis->span.count], &source)) {
        return false;
    }
    basis->span.count++;
    return true;
}

void lo_basis_release(lo_basis *basis) {
    lo_span_release(&basis->span);
    basis->capacity = 0;
}

lightsout_status lo_basis_copy(lo_basis *basis, const lo_span *span, lo_control *control) {
    lo_pacer pacer = {control, 0};
    for (size_t j = 0; j < span->count; j++) {
        if (!lo_basis_add(basis, &span->generators[j])) {
            return LIGHTSOUT_ERROR_MEMORY;
        }
        LO_TRY(lo_pace(&pacer, lo_vector_word_count(&span->generators[j])));
    }
    return LIGHTSOUT_OK;
}

static void drop_if_zero(lo_span *span, size_t row) {
    if (lo_vector_is_zero(&span->generators[row])) {
        lo_vector_release(&span->generators[row]);
        span->generators[row] = span->generators[--span->count];
    }
}

/* Moves up the unfinished row whose value shares least with the number of states, and scales it
 * to that common divisor. Returns the divisor, or 0 where all those rows are 0 at the button. */
static unsigned raise_best_row(const pivoting *self, size_t button) {
    const lo_span *span = &self->basis->span;
    lo_vector *rows = span->generators;
    size_t done = self->done;
    unsigned states = self->basis->ring.states;
    unsigned least = states;
    size_t best = done;
    for (size_t row = done; row < span->count && least > 1; row++) {
        unsigned value = lo_vector_get(&rows[row], button);
        if (value && self->basis->ring.divisor[value] < least) {
            least = self->basis->ring.divisor[value];
            best = row;
        }
    }
    if (least == states) {
        return 0;
    }
    lo_vector raised = rows[best];
    rows[best] = rows[done];
    rows[done] = raised;
    lo_vector_add(&raised, &raised,
                  self->basis->ring.to_divisor[lo_vector_get(&raised, button)] - 1U);
    return least;
}

/* Leaves less than `step` at the button in every other row. `cleared` tells whether the unfinished
 * rows are all left with 0. */
static lightsout_status reduce_rows(pivoting *self, size_t button, unsigned step, bool *cleared) {
    lo_span *span = &self->basis->span;
    const lo_vector *pivot_row = &span->generators[self->done];
    *cleared = true;
    for (size_t row = span->count; row-- > 0;) {
        unsigned value = lo_vector_get(&span->generators[row], button);
        if (row == self->done || value == 0) {
            continue;
        }
        lo_row_add(&self->basis->ring, span->generators[row].words, pivot_row->words,
                   lo_vector_word_count(pivot_row),
                   lo_negate(&self->basis->ring, step == 1 ? value : value / step));
        if (row > self->done) {
            *cleared = *cleared && value % step == 0;
            drop_if_zero(span, row);
        }
        LO_TRY(lo_pace(&self->pacer, lo_vector_word_count(pivot_row)));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status try_pivot(pivoting *self, size_t button) {
    lo_span *span = &self->basis->span;
    LO_TRY(lo_pace(&self->pacer, span->count));
    unsigned step = 0;
    for (bool cleared = false; !cleared;) {
        step = raise_best_row(self, button);
        if (step == 0) {
            return LIGHTSOUT_OK;
        }
        LO_TRY(reduce_rows(self, button, step, &cleared));
    }
    unsigned order = span->generators[self->done].states / step;
    /* The multiple that is 0 at the pivot has to be a sum of later rows. */
    if (step > 1) {
        if (!lo_basis_add(self->basis, &span->generators[self->done])) {
            return LIGHTSOUT_ERROR_MEMORY;
        }
        lo_vector *carry = &span->generators[span->count - 1];
        lo_vector_add(carry, carry, order - 1);
        drop_if_zero(span, span->count - 1);
    }
    span->orders[self->done] = order;
    span->pivots[self->done++] = button;
    return LIGHTSOUT_OK;
}

lightsout_status lo_basis_pivot(lo_basis *basis, const uint32_t *order, size_t count,
                                lo_control *control, bool *complete) {
    pivoting self = {.basis = basis, .pacer = {control, 0}};
    if (basis->span.count > 0 && basis->ring.states == 0) {
        lo_ring_init(&basis->ring, basis->span.generators[0].states, control->settings->cpu);
    }
    for (size_t i = 0; i < count && self.done < basis->span.count; i++) {
        LO_TRY(try_pivot(&self, order ? order[i] : i));
    }
    if (complete) {
        *complete = self.done == basis->span.count;
    }
    return LIGHTSOUT_OK;
}

double lo_pivot_seconds(const lo_span *span) {
    const lo_vector *first = &span->generators[0];
    double per_word = first->states == 2 ? 0.15e-9 : 1e-9;
    return (double)span->count * (double)span->count *
           (5e-9 + (double)lo_vector_word_count(first) * per_word);
}

lightsout_status lo_shuffle(uint32_t *order, size_t count, lo_random *random, lo_control *control) {
    lo_pacer pacer = {control, 0};
    for (size_t i = 0; i < count; i++) {
        size_t place = (size_t)lo_random_below(random, i + 1);
        order[i] = place < i ? order[place] : 0;
        order[place] = (uint32_t)i;
        LO_TRY(lo_pace(&pacer, 4));
    }
    return LIGHTSOUT_OK;
}
