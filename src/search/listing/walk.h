/* Gray-code enumeration, for any states: it prices every solution, at one vector addition each. */
#ifndef LO_SEARCH_LISTING_WALK_H
#define LO_SEARCH_LISTING_WALK_H

#include "search/search.h"

double lo_walk_estimate(const lo_part *part);
lightsout_status lo_walk_search(lo_part *part);

/* Walks the whole kernel where that is quicker than splitting it would be. */
lightsout_status lo_walk_shortcut(lo_search *search);

#endif
