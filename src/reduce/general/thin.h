/* Thinning: sparse elimination with Markowitz pivoting, as long as there is hardly any fill-in. It
 * clears trees and the ragged edges of a board, where peeling needs a symbol for every loose
 * end. */
#ifndef LO_REDUCE_GENERAL_THIN_H
#define LO_REDUCE_GENERAL_THIN_H

#include "reduce/equations.h"

/* How many equations and unknowns have so few terms that thinning is likely to take them out. */
size_t lo_loose_ends(const lo_equations *equations);
/* Makes equations with the same solutions. They are safe to release after a failure. */
lightsout_status lo_thin(const lo_equations *equations, const lo_ring *ring, lo_control *control,
                         lo_equations *thinned);

#endif
