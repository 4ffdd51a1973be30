/* The solutions as one point plus whole multiples of short quiet vectors. The vectors are exact:
 * floating point only chooses which multiple of one to take from another. */
#ifndef LO_SEARCH_LATTICE_REDUCED_H
#define LO_SEARCH_LATTICE_REDUCED_H

#include "search/lattice/problem.h"
#include "search/run/attempt.h"

enum { LO_MOST_LATTICE_BUTTONS = 100 };

typedef struct {
    size_t size;
    int64_t *rows;   /* `size` quiet vectors of that length, and then the point */
    double *weights; /* by coordinate: lengths are measured after multiplying by these */
    double *stars;   /* the rows after Gram-Schmidt */
    double *norms;   /* their squared lengths */
} lo_reduced_basis;

static inline int64_t *lo_lattice_row(const lo_reduced_basis *lattice, size_t row) {
    return lattice->rows + row * lattice->size;
}

/* Both give up the attempt where a number would outgrow 62 bits. */
/* Finds the problem's lattice. The caller releases it, after a failure too. */
lightsout_status lo_lattice_init(lo_reduced_basis *lattice, const lo_lattice_problem *problem,
                                 lo_attempt *attempt);
/* Shortens the vectors by the LLL algorithm, and the point by Babai's nearest plane. */
lightsout_status lo_lattice_reduce(lo_reduced_basis *lattice, lo_attempt *attempt);
void lo_lattice_release(lo_reduced_basis *lattice);

#endif
