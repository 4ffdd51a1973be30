/* The nearest board of a whole two-state rowcol grid, from the parities of its rows and columns. */
#ifndef LO_SEARCH_CHECKS_PARITIES_H
#define LO_SEARCH_CHECKS_PARITIES_H

#include "search/search.h"

lightsout_status lo_parities_shortcut(lo_search *search);

#endif
