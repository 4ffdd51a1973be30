/* Good solutions on a grid: the cheapest of those that a turn or a mirror leaves as they are. */
#ifndef LO_SEARCH_DERIVED_SYMMETRIC_H
#define LO_SEARCH_DERIVED_SYMMETRIC_H

#include "search/run/attempt.h"

/* Its state is freed by lo_free. */
lightsout_status lo_symmetric_attempt(lo_part *part, lo_attempt *attempt);

#endif
