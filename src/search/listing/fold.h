/* Exhaustive search with shared partial sums, for any states: it prices every solution in a few
 * additions each, however many buttons there are. */
#ifndef LO_SEARCH_LISTING_FOLD_H
#define LO_SEARCH_LISTING_FOLD_H

#include "search/search.h"

lightsout_status lo_fold_search(lo_part *part);

#endif
