/* An elimination order for the buttons and lights of a wiring, which keeps the clusters small. */
#ifndef LO_SEARCH_NARROW_ELIMINATION_H
#define LO_SEARCH_NARROW_ELIMINATION_H

#include "search/run/attempt.h"
#include "search/span/wiring.h"

enum { LO_MAX_WIDTH = 64 };

/* Vertex b is button b, and vertex buttons + l is light l. Gives each its turn in `turns`, such
 * that none has `width` or more open neighbours at its turn, or gives up. `widest` gets the
 * most that any has. */
lightsout_status lo_plan_elimination(const lo_wiring *wiring, unsigned width, lo_attempt *attempt,
                                     uint32_t *turns, size_t *widest);

#endif
