/* Finds sequences with no proof, on boards of any size. It plays whatever a plain solution still
 * owes and the rule allows. Where that is nothing, it presses a button nearby, which is then owed.
 */
#ifndef LO_ORDER_WANDER_H
#define LO_ORDER_WANDER_H

#include "base/random.h"
#include "order/ordering.h"

/* Offers sequences until the budget is spent, or only one. `solution` keeps within the limits. */
void lo_wander(lo_ordering *ordering, const lo_vector *solution, lo_random *random, bool only_one);

#endif
