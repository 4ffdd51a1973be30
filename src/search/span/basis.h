/* A span whose pivots can move to other buttons. */
#ifndef LO_SEARCH_SPAN_BASIS_H
#define LO_SEARCH_SPAN_BASIS_H

#include "algebra/ring.h"
#include "base/control.h"
#include "base/random.h"
#include "model/span.h"

typedef struct {
    lo_span span;
    size_t capacity;
    lo_ring ring; /* made at the first pivoting */
} lo_basis;

/* Both add copies to a basis that starts zeroed. Its orders and pivots mean nothing until
 * lo_basis_pivot has completed. The first gives false when out of memory. */
bool lo_basis_add(lo_basis *basis, const lo_vector *generator);
lightsout_status lo_basis_copy(lo_basis *basis, const lo_span *span, lo_control *control);
void lo_basis_release(lo_basis *basis);

/* Brings the span to reduced Howell form as if the buttons came in `order` (NULL: ascending).
 * `complete`, unless NULL, tells whether those `count` buttons were enough to tell all its members
 * apart. Whatever happens, short of running out of memory, the span keeps its members. */
lightsout_status lo_basis_pivot(lo_basis *basis, const uint32_t *order, size_t count,
                                lo_control *control, bool *complete);
/* About what that takes on a dense span. */
double lo_pivot_seconds(const lo_span *span);
/* Fills `order` with 0 to count - 1 at random. */
lightsout_status lo_shuffle(uint32_t *order, size_t count, lo_random *random, lo_control *control);

#endif
