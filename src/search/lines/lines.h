/* Any states: lists what the rows do, and lets each column choose alone, or the other way round. */
#ifndef LO_SEARCH_LINES_H
#define LO_SEARCH_LINES_H

#include "search/search.h"

double lo_lines_estimate(const lo_part *part);
lightsout_status lo_lines_search(lo_part *part);

#endif
