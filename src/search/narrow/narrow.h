/* Dynamic programming over a tree decomposition (bucket elimination), for any states and nullity.
 * It suits trees, strips and other wiring of small treewidth. */
#ifndef LO_SEARCH_NARROW_H
#define LO_SEARCH_NARROW_H

#include "search/run/attempt.h"
#include "search/search.h"

lightsout_status lo_narrow_attempt(lo_part *part, lo_attempt *attempt);
void lo_narrow_free(void *state);

#endif
