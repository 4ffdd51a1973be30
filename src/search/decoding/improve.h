/* Good solutions where the cheapest is out of reach. It proves nothing. */
#ifndef LO_SEARCH_DECODING_IMPROVE_H
#define LO_SEARCH_DECODING_IMPROVE_H

#include "search/search.h"

/* Works for very roughly so many seconds. Each allowance leads to different solutions. */
lightsout_status lo_improve(lo_part *part, double seconds);

#endif
