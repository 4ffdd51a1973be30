/* Any states: scores all solutions in a few additions each, however many buttons there are. */
#ifndef LO_SEARCH_LISTING_FOLD_H
#define LO_SEARCH_LISTING_FOLD_H

#include "search/search.h"

double lo_fold_estimate(const lo_part *part);
lightsout_status lo_fold_search(lo_part *part);

#endif
