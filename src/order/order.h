/* The last stage under a rule of order: from the plain solutions to a sequence. */
#ifndef LO_ORDER_ORDER_H
#define LO_ORDER_ORDER_H

#include "base/control.h"
#include "model/puzzle.h"
#include "model/result.h"
#include "model/span.h"

/* `result` comes with a solution and a lower bound for the puzzle without its rule. It leaves with
 * the cheapest sequence, and of those the lexicographically first; or under LIGHTSOUT_GOAL_ANY,
 * with any. `kernel` is NULL where it could not be had. LIGHTSOUT_STOPPED means that there is no
 * answer. */
lightsout_status lo_find_order(const lightsout_puzzle *puzzle, const lo_span *kernel,
                               lightsout_goal goal, lo_control *control, lightsout_result *result);

#endif
