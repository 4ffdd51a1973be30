/* A span's members of prime order, which a transform can price all at once. */
#ifndef LO_SEARCH_LISTING_TORSION_H
#define LO_SEARCH_LISTING_TORSION_H

#include "base/control.h"
#include "model/span.h"

/* Other generators for the same members, each named in exactly one way. The last of them span all
 * members that `prime` times is 0. Their pivots mean nothing. */
typedef struct {
    lo_span whole;
    lo_span digits; /* those last generators, divided down to values modulo the prime */
} lo_torsion;

/* Release it after a failure too. */
lightsout_status lo_torsion_init(lo_torsion *torsion, const lo_span *span, unsigned prime,
                                 lo_control *control);
void lo_torsion_release(lo_torsion *torsion);

#endif
