/* The fewest wrong lights as a search for the cheapest: the errors are the change plus anything
 * that presses can do, and each wrong light costs 1. This suits a small rank. */
#ifndef LO_NEAREST_REACHABLE_H
#define LO_NEAREST_REACHABLE_H

#include "model/puzzle.h"
#include "nearest/moves.h"

/* Whether a span of so many generators is within the memory that this may take. */
bool lo_reachable_fits(size_t generators, const lo_vector *errors);
/* From the effects of the puzzle's buttons. `errors` holds any that will do, then the fewest. */
lightsout_status lo_search_effects(const lightsout_puzzle *puzzle, const lo_ring *ring,
                                   lo_control *control, lo_vector *errors, bool *proven);
/* From all the changes that keep the decoding's invariants. */
lightsout_status lo_search_unseen(lo_decoding *decoding);

#endif
