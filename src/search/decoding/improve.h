/* Large-neighbourhood search: good solutions where the cheapest is out of reach. It proves nothing.
 * */
#ifndef LO_SEARCH_DECODING_IMPROVE_H
#define LO_SEARCH_DECODING_IMPROVE_H

#include "search/run/attempt.h"
#include "search/search.h"

/* Each allowance leads to different solutions. */
lightsout_status lo_improve_attempt(lo_part *part, lo_attempt *attempt);

#endif
