/* Turns any prices, however inexact, into a true lower bound. The enumeration's proof rests on this
 * alone, and certificate.c accounts for its rounding. */
#ifndef LO_SEARCH_LATTICE_CERTIFICATE_H
#define LO_SEARCH_LATTICE_CERTIFICATE_H

#include "search/lattice/relaxation.h"

typedef struct {
    const lo_reduced_basis *lattice;
    const lo_count_range *ranges;
    /* No solution in range takes a quiet vector more often than this, in either direction. */
    double most_multiples[LO_MOST_LATTICE_BUTTONS];
    /* By coordinate: the error that each unit of its price can bring into a bound. */
    double errors[LO_MOST_LATTICE_BUTTONS];
    double usual_error; /* of a bound whose prices are no larger than the costs */
} lo_certifier;

/* `root` comes from lo_relax_all. False where rounding is too coarse for a proof, or where a point
 * within `most_multiples` could outgrow 62 bits. */
bool lo_certifier_init(lo_certifier *self, const lo_reduced_basis *lattice,
                       const lo_relaxation *root);

/* Bounds the cost of the solutions in range that are `point` plus multiples of the first `row`
 * quiet vectors. `onwards` gets a bound for those that also add `way` (1 or -1) times vector `row`
 * any number of times. Rounding gone wrong gives NaN, so only `bound > cost` means anything. */
double lo_certified_bound(const lo_certifier *self, const double *prices, const int64_t *point,
                          size_t row, int way, double *onwards);

#endif
