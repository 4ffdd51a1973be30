/* Cutset conditioning, for any states: once it is fixed what the rows do, each column can be
 * minimised by itself. It serves `rowcol` and `king`. Rows and columns may swap roles. */
#ifndef LO_SEARCH_LINES_H
#define LO_SEARCH_LINES_H

#include "search/search.h"

double lo_lines_estimate(const lo_part *part);
lightsout_status lo_lines_search(lo_part *part);

#endif
