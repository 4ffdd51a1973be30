/* The Howell form of a dense matrix: an echelon form in which the rows from any pivot on generate
 * every combination that is 0 before that pivot. For prime states any echelon form has that
 * property. For composite states it is what makes solving by substitution right. */
#ifndef LO_ALGEBRA_HOWELL_H
#define LO_ALGEBRA_HOWELL_H

#include "algebra/ring.h"
#include "base/control.h"
#include "model/span.h"

#define LO_ADDED_ROW SIZE_MAX

/* One recorded row operation: each row from `first_word` on gained its multiplier times row `row`.
 * With no words, it is an exchange of the rows `row` and `other`. */
typedef struct {
    size_t row;
    size_t other;
    size_t first_word;
    size_t words;
    size_t multipliers; /* where they start in the pool */
} lo_row_step;

typedef struct {
    const lo_ring *ring;
    size_t given; /* the matrix's rows */
    size_t columns;
    /* The first `rank` rows hold a divisor of the states at their pivots. The rest are 0. */
    lo_vector *rows;
    size_t count;
    size_t rank;
    size_t *pivots;
    /* How they came from the matrix: which of its rows each began as, and the steps since. */
    size_t *origins;
    lo_row_step *steps;
    size_t step_count;
    size_t step_capacity;
    uint64_t *pool;
    size_t pool_size;
    size_t pool_capacity;
    lo_vector mix; /* scratch: one value a row */
} lo_echelon;

#endif
