/* Lines in three classes, any two of which show how the rows moved, as on a `king` torus. */
#ifndef LO_SEARCH_LINES_THIRDS_H
#define LO_SEARCH_LINES_THIRDS_H

#include "search/search.h"

double lo_thirds_estimate(const lo_part *part);
/* Leaves the part unproven where its lists would be too long. */
lightsout_status lo_thirds_search(lo_part *part);

#endif
