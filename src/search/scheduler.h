/* Decides which method works on which part, and for how long. A stopped search is LIGHTSOUT_OK with
 * `proven` false. */
#ifndef LO_SEARCH_SCHEDULER_H
#define LO_SEARCH_SCHEDULER_H

#include "search/split.h"

/* Tries the shortcuts, or else splits search->kernel and searches the parts. */
lightsout_status lo_find_cheapest(lo_search *search);

/* The same two steps, for a caller that makes its own parts. */
lightsout_status lo_try_shortcuts(lo_search *search);
lightsout_status lo_search_parts(lo_search *search, const lo_split *split);

/* What a search returns for the status of its last step: a stop is no failure. */
lightsout_status lo_search_outcome(const lo_search *search, lightsout_status status);

#endif
