/* Few wrong lights, with no proof that they are the fewest. */
#ifndef LO_NEAREST_GUESS_H
#define LO_NEAREST_GUESS_H

#include "nearest/moves.h"

/* Makes the decoding's first errors: at most one for each invariant. False when out of memory. */
bool lo_guess_at_pivots(lo_decoding *decoding);
/* Looks for fewer, for about `allowance` look-ups. The outcome depends on nothing else. */
lightsout_status lo_guess_at_random(lo_decoding *decoding, uint64_t allowance);

#endif
