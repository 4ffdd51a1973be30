#include "support/spans.h"

static void exchange(lo_vector *left, lo_vector *right) {
    lo_vector kept = *left;
    *left = *right;
    *right = kept;
}

/* Euclid's algorithm, from a zero row that stands for `states` at the column. Returns the gcd,
 * which that row then holds, while the others hold 0. */
static unsigned gather_column(lo_vector *rows, size_t count, lo_vector *pivot, size_t column) {
    unsigned lead = pivot->states;
    for (size_t i = 0; i < count; i++) {
        for (unsigned value = lo_vector_get(&rows[i], column); value != 0;) {
            lo_vector_add(&rows[i], pivot, pivot->states - value / lead);
            unsigned remainder = value % lead;
            value = 0;
            if (remainder != 0) {
                exchange(&rows[i], pivot);
                value = lead;
                lead = remainder;
            }
        }
    }
    return lead;
}

static lo_span tail_of(const lo_span *work, size_t rank, size_t length, unsigned states,
                       size_t skipped) {
    size_t first = 0;
    while (first < rank && work->pivots[first] < skipped) {
        first++;
    }
    lo_span tail;
    require(lo_span_init(&tail, rank - first, length - skipped, states));
    for (size_t i = 0; i < tail.count; i++) {
        tail.pivots[i] = work->pivots[first + i] - skipped;
        tail.orders[i] = work->orders[first + i];
        for (size_t j = skipped; j < length; j++) {
            lo_vector_set(&tail.generators[i], j - skipped,
                          lo_vector_get(&work->generators[first + i], j));
        }
    }
    return tail;
}

lo_span naive_span(const lo_span *rows, size_t length, unsigned states, size_t skipped) {
    lo_span work;
    require(lo_span_init(&work, rows->count + length + 1, length, states));
    lo_vector *all = work.generators;
    size_t used = rows->count;
    for (size_t i = 0; i < used; i++) {
        lo_vector_assign(&all[i], &rows->generators[i]);
    }
    size_t rank = 0;
    for (size_t column = 0; column < length; column++) {
        unsigned lead = gather_column(all + rank, used - rank, &all[used], column);
        if (lead == states) {
            continue;
        }
        exchange(&all[rank], &all[used++]);
        for (size_t i = 0; i < rank; i++) {
            lo_vector_add(&all[i], &all[rank], states - lo_vector_get(&all[i], column) / lead);
        }
        work.pivots[rank] = column;
        work.orders[rank++] = states / lead;
    }
    lo_span tail = tail_of(&work, rank, length, states, skipped);
    lo_span_release(&work);
    return tail;
}

void assert_same_span(const lo_span *actual, const lo_span *expected) {
    require(actual->count == expected->count);
    for (size_t i = 0; i < actual->count; i++) {
        require(actual->pivots[i] == expected->pivots[i]);
        require(actual->orders[i] == expected->orders[i]);
        require(actual->generators[i].length == expected->generators[i].length);
        require(lo_vector_compare(&actual->generators[i], &expected->generators[i]) == 0);
    }
}
