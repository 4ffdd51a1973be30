/* What the methods that look for a sequence share: the best one so far, a bound, and a budget. */
#ifndef LO_ORDER_ORDERING_H
#define LO_ORDER_ORDERING_H

#include "base/control.h"
#include "base/error.h"
#include "order/game.h"

#define LO_NO_SEQUENCE UINT64_MAX

typedef struct {
    lo_game game; /* each method leaves it at the start */
    lo_control *control;
    uint32_t *best;
    size_t length;
    size_t capacity;
    uint64_t cost; /* of `best`, or LO_NO_SEQUENCE */
    uint64_t lower_bound;
    bool proven;    /* nothing is cheaper than `best`, nor as cheap and earlier */
    int64_t budget; /* steps left to the running method; a step is about one button looked at */
    int64_t until_poll;
    lightsout_status status; /* anything but LIGHTSOUT_OK ends the search */
} lo_ordering;

void lo_ordering_poll(lo_ordering *ordering);

/* Whether the running method must return, and draw no conclusion from what it last tried. */
static inline bool lo_ordering_halted(const lo_ordering *ordering) {
    return ordering->budget < 0 || ordering->status != LIGHTSOUT_OK;
}

/* False when halted. */
static inline bool lo_ordering_spend(lo_ordering *ordering, size_t steps) {
    ordering->budget -= (int64_t)steps;
    if ((ordering->until_poll -= (int64_t)steps) < 0) {
        lo_ordering_poll(ordering);
    }
    return !lo_ordering_halted(ordering);
}

/* Passes `made` on, and ends the search for want of memory where it is false. */
static inline bool lo_ordering_allocated(lo_ordering *ordering, bool made) {
    if (!made) {
        ordering->status = lo_out_of_memory(ordering->control->error);
    }
    return made;
}

/* Keeps a sequence that solves the puzzle, if it is cheaper than the best, or as cheap and earlier.
 */
void lo_ordering_offer(lo_ordering *ordering, const uint32_t *buttons, size_t length);

static inline void lo_ordering_raise(lo_ordering *ordering, uint64_t bound) {
    ordering->lower_bound = bound > ordering->lower_bound ? bound : ordering->lower_bound;
}

#endif
