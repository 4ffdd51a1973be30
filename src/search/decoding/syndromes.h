/* Dynamic programming over the syndrome trellis (Viterbi's algorithm), for any states and nullity
 * where the rank is small. */
#ifndef LO_SEARCH_DECODING_SYNDROMES_H
#define LO_SEARCH_DECODING_SYNDROMES_H

#include "search/search.h"

double lo_syndromes_estimate(const lo_part *part);
lightsout_status lo_syndromes_search(lo_part *part);

#endif
