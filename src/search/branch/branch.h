/* Iterative-deepening branch and bound on the puzzle's own wiring, for any states and nullity. It
 * suits sparse wiring whose cheapest solution wastes few steps. */
#ifndef LO_SEARCH_BRANCH_H
#define LO_SEARCH_BRANCH_H

#include "search/run/attempt.h"

lightsout_status lo_branch_attempt(lo_part *part, lo_attempt *attempt);
void lo_branch_free(void *state);

#endif
