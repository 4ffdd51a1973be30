/* The Brouwer-Zimmermann search over disjoint information sets, for any states. It proves a lightly
 * scrambled board at any nullity, and gives others a lower bound. */
#ifndef LO_SEARCH_DECODING_INFOSETS_H
#define LO_SEARCH_DECODING_INFOSETS_H

#include "search/run/attempt.h"
#include "search/search.h"

lightsout_status lo_infosets_attempt(lo_part *part, lo_attempt *attempt);
void lo_infosets_free(void *state);

#endif
