/* Where every press needs the same state, all that matters of an order is which of two neighbouring
 * presses comes first: each press must follow an odd, or an even, number of those that change its
 * light. This search settles such questions one at a time. On sparse wiring, parity answers most of
 * them, and only about one for each loop of wires is left to guess. */
#ifndef LO_ORDER_PRECEDENCE_H
#define LO_ORDER_PRECEDENCE_H

#include "order/ordering.h"
#include "order/plan.h"

typedef struct lo_precedence lo_precedence;

/* NULL when out of memory. Free it with lo_free. */
lo_precedence *lo_precedence_new(void);
/* Finds whether the cluster has an order. False where the cluster does not suit the method. */
bool lo_settle_precedence(lo_precedence *self, lo_ordering *ordering, const lo_press_plan *plan,
                          const uint32_t *buttons, size_t count, bool *has_order);

#endif
