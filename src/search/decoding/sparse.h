/* Lists the solutions with few presses on the pivots of a basis. */
#ifndef LO_SEARCH_DECODING_SPARSE_H
#define LO_SEARCH_DECODING_SPARSE_H

#include "search/search.h"

/* `basis` spans the part's kernel, in Howell form for some order of the buttons. Call it for 1, 2,
 * 3... presses in turn: it may pass over the solutions that have fewer. */
lightsout_status lo_offer_sparse(lo_part *part, const lo_span *basis, unsigned presses);
double lo_sparse_seconds(const lo_part *part, unsigned presses);

#endif
