/* The Howell form of a dense matrix: an echelon form in which the rows from any pivot on generate
 * every combination that is 0 before that pivot. For prime states any echelon form has that
 * property. For composite states it is what makes solving by substitution right. */
#ifndef LO_ALGEBRA_ECHELON_H
#define LO_ALGEBRA_ECHELON_H

#include "algebra/ring.h"
#include "base/control.h"
#include "model/span.h"

#define LO_ADDED_ROW SIZE_MAX

/* Each row from `first_word` on gained its multiplier times row `row`. With no words, it is an
 * exchange of the rows `row` and `other`. */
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

/* Takes over the rows of `matrix`, whatever the status; only its generators matter. The ring must
 * outlive the result, which is safe to release after a failure. Polls lo_interrupted. */
lightsout_status lo_echelon_init(lo_echelon *echelon, const lo_ring *ring, lo_span *matrix,
                                 size_t columns, lo_control *control);
void lo_echelon_release(lo_echelon *echelon);
/* Replaces any generators by the form that lo_span describes. Polls lo_should_stop. */
lightsout_status lo_span_reduce(lo_span *span, const lo_ring *ring, lo_control *control);

/* The least positive value that a combination can start with at `column`, or else the states. */
unsigned lo_echelon_lead(const lo_echelon *echelon, size_t column);
/* Subtracts rows from `wanted`. Where that clears it, writes the combination of the matrix's rows
 * that equals it, and returns `columns`. Otherwise returns the first column left over. */
size_t lo_echelon_solve(lo_echelon *echelon, lo_vector *wanted, lo_vector *combination);
/* A combination of the matrix's rows that is 0. Those for rank <= row < count generate them all. */
void lo_echelon_relation(lo_echelon *echelon, size_t row, lo_vector *combination);
/* Weights on the columns that give every row the sum 0, and end at `column`, whose lead is not 1.
 * Together they generate all such weights, and the one for a column left over by
 * lo_echelon_solve gives `wanted` another sum. */
void lo_echelon_orthogonal(const lo_echelon *echelon, size_t column, lo_vector *weights);

#endif
