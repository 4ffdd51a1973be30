/* A meet-in-the-middle search for two-state grids, in about 2^(d/2) steps for nullity d. Cells fall
 * into four classes by the parity of their row and column. docs/records.md has the proof. */
#ifndef LO_SEARCH_QUARTERS_H
#define LO_SEARCH_QUARTERS_H

#include "search/search.h"

/* Rough seconds on one core, from the classes' measured ranks; HUGE_VAL where it does not apply. */
double lo_quarters_estimate(const lo_part *part);
/* Sets part->proven only where its proof is complete. */
lightsout_status lo_quarters_search(lo_part *part);

#endif
