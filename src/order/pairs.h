/* Every sequence is a plain solution, with pairs of presses added. This search tries such plans by
 * rising cost, and adds pairs only where they can help. */
#ifndef LO_ORDER_PAIRS_H
#define LO_ORDER_PAIRS_H

#include "order/arrange.h"
#include "order/solutions.h"

/* It starts again from the lower bound. False where the plans have grown too long for it. */
bool lo_search_pairs(lo_arranger *arranger, lo_solution_list *solutions);

#endif
