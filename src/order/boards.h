/* Dijkstra's search over the boards that play can reach. It needs nothing of the wiring, and it
 * settles small puzzles whose answer is far from any plain solution, or that have none. */
#ifndef LO_ORDER_BOARDS_H
#define LO_ORDER_BOARDS_H

#include "order/ordering.h"

/* False where the boards outgrew their memory, so that a larger budget would not help. */
bool lo_search_boards(lo_ordering *ordering);

#endif
