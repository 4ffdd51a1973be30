#ifndef LO_SEARCH_CHEAPEST_H
#define LO_SEARCH_CHEAPEST_H

#include "search/search.h"

/* Splits the search and gives each part to the method that suits it. A stopped search is
 * LIGHTSOUT_OK with `proven` false. */
lightsout_status lo_find_cheapest(lo_search *search);
/* The same by the methods that list solutions, for a small search inside another. */
lightsout_status lo_list_cheapest(lo_search *search);

#endif
