/* Information-set decoding: finds few wrong lights, with no proof that they are the fewest. */
#ifndef LO_SEARCH_CHECKS_GUESS_H
#define LO_SEARCH_CHECKS_GUESS_H

#include "search/checks/moves.h"

/* Gives a part its first offset, with at most one wrong light for each check. */
lightsout_status lo_guess_at_pivots(lo_part *part, const lo_ring *ring);
lightsout_status lo_guess_attempt(lo_part *part, lo_attempt *attempt);

#endif
