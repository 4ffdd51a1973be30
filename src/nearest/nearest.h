/* The nearest solvable board. The lights left wrong are the needed change minus the effect of some
 * presses, so finding the fewest is a search for the cheapest: minimum-distance decoding. */
#ifndef LO_NEAREST_H
#define LO_NEAREST_H

#include "reduce/system.h"
#include "search/search.h"

/* `search` is flat, and names the puzzle as its `board`. Its solution holds how far each light is
 * left from its target: at first the whole needed change, and in the end on the fewest lights. */
lightsout_status lo_find_nearest(lo_search *search, lo_system *system);

#endif
