/* The cheapest solution other than a given one. With 0 for that, it is the lightest quiet pattern;
 * with a cheapest solution, it shows whether there is a tie. */
#ifndef LO_SEARCH_OTHERS_H
#define LO_SEARCH_OTHERS_H

#include "search/search.h"

/* `search` is filled in as for lo_find_cheapest, but has no puzzle or journal, and its lower_bound
 * holds what is known. Its solution is replaced where another costs less than its `enough`.
 * `cost` gets that of the new one, or UINT64_MAX. A stopped search is LIGHTSOUT_OK. */
lightsout_status lo_find_cheapest_other(lo_search *search, uint64_t *cost);

#endif
