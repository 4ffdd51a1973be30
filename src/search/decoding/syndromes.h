/* Any states and any nullity, where the rank is small: dynamic programming over all effects. */
#ifndef LO_SEARCH_DECODING_SYNDROMES_H
#define LO_SEARCH_DECODING_SYNDROMES_H

#include "search/search.h"

double lo_syndromes_estimate(const lo_part *part);
lightsout_status lo_syndromes_search(lo_part *part);

#endif
