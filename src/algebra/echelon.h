/* Gaussian elimination to the Howell form, and solving with that form. */
#ifndef LO_ALGEBRA_ECHELON_H
#define LO_ALGEBRA_ECHELON_H

#include "algebra/howell.h"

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
/* A null vector: weights on the columns that give every row the sum 0, and end at `column`, whose
 * lo_echelon_lead is not 1. Together they generate all null vectors. The one for a column that
 * lo_echelon_solve left over gives `wanted` a nonzero sum, which proves it unsolvable. */
void lo_echelon_orthogonal(const lo_echelon *echelon, size_t column, lo_vector *weights);

#endif
