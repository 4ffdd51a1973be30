/* Any states: lists every solution in Gray order, one vector addition each. */
#ifndef LO_SEARCH_LISTING_WALK_H
#define LO_SEARCH_LISTING_WALK_H

#include "search/search.h"

double lo_walk_estimate(const lo_part *part);
lightsout_status lo_walk_search(lo_part *part);

/* Whether walking the whole kernel is quicker than splitting it would be. */
bool lo_is_tiny(const lo_search *search);
/* For such a search: no parts, no threads, and at most one more vector. */
lightsout_status lo_walk_whole(lo_search *search);

#endif
