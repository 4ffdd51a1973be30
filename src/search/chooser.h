/* Decides which method works on which part, and when. */
#ifndef LO_SEARCH_CHOOSER_H
#define LO_SEARCH_CHOOSER_H

#include "search/search.h"

/* Works on the attached parts until all are proven, or it is stopped.
 *
 * `method`, unless NULL, is the only one to use, and a part that it does not suit stays unproven:
 * "walk", "walsh", "quarters", "fold", "lines" or "syndromes", whose times can be foreseen, or one
 * of the `attempts`: "infosets", "narrow" or "improve". */
lightsout_status lo_solve_parts(lo_search *search, const char *method, bool attempts);

#endif
