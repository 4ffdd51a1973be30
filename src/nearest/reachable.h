/* Generators of the changes that presses can make, in reduced form. */
#ifndef LO_NEAREST_REACHABLE_H
#define LO_NEAREST_REACHABLE_H

#include "algebra/ring.h"
#include "search/search.h"

/* Whether so many generators of this shape are within the memory that they may take. */
bool lo_reachable_fits(size_t generators, const lo_vector *shape);
/* From the puzzle's buttons. Release `effects` after a failure too. */
lightsout_status lo_span_of_effects(const lightsout_puzzle *puzzle, const lo_ring *ring,
                                    lo_control *control, lo_span *effects);
/* Gives a part that has only checks its kernel: all the changes that pass them. */
lightsout_status lo_kernel_of_checks(lo_part *part, const lo_ring *ring, lo_control *control);

#endif
