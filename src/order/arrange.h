/* Finds whether a plan's presses have an order that obeys the rule, by a depth-first search. */
#ifndef LO_ORDER_ARRANGE_H
#define LO_ORDER_ARRANGE_H

#include "order/ordering.h"
#include "order/plan.h"
#include "order/positions.h"
#include "order/precedence.h"

/* The longest plan, which bounds the depth of recursion. */
enum { LO_MAX_PLAN = 255 };

typedef struct {
    lo_ordering *ordering;
    lo_press_plan plan;
    lo_precedence *precedence;
    lo_positions known; /* what is left of plans, and whether it has an order */
    /* Stacks, of which each level of the search takes a piece. */
    uint32_t *room;
    lo_press_cluster *clusters;
    size_t top;
    uint32_t key[2 * LO_MAX_PLAN];
} lo_arranger;

/* False when out of memory. Release it either way. */
bool lo_arranger_init(lo_arranger *arranger, lo_ordering *ordering);
void lo_arranger_release(lo_arranger *arranger);

/* In both, `buttons` ascend and make whole clusters: under alternating play, all of them. */
bool lo_can_arrange(lo_arranger *self, const uint32_t *buttons, size_t count);
/* Offers the earliest order of a whole plan of that cost, if it has one that beats the best. */
void lo_offer_arranged(lo_arranger *self, const uint32_t *buttons, size_t count, uint64_t cost);

#endif
