#include "order/ordering.h"

#include "base/memory.h"

enum { STEPS_PER_POLL = 1 << 16 };

void lo_ordering_poll(lo_ordering *ordering) {
    lo_control *control = ordering->control;
    ordering->until_poll = STEPS_PER_POLL;
    control->cost = ordering->cost;
    control->lower_bound = ordering->lower_bound;
    lo_report(control, 0); /* no method knows how far it has to go */
    if (ordering->status == LIGHTSOUT_OK && lo_should_stop(control)) {
        ordering->status = LIGHTSOUT_STOPPED;
    }
}

/* Of two sequences of one cost, neither is the beginning of the other. */
static bool is_earlier(const uint32_t *buttons, size_t length, const uint32_t *best) {
    size_t turn = 0;
    while (turn < length && buttons[turn] == best[turn]) {
        turn++;
    }
    return turn < length && buttons[turn] < best[turn];
}

void lo_ordering_offer(lo_ordering *ordering, const uint32_t *buttons, size_t length) {
    uint64_t cost = 0;
    for (size_t turn = 0; turn < length; turn++) {
        cost += lo_press_cost(&ordering->game, buttons[turn]);
    }
    if (cost > ordering->cost ||
        (cost == ordering->cost && !is_earlier(buttons, length, ordering->best))) {
        return;
    }
    uint32_t *best = lo_grow(ordering->best, &ordering->capacity, length + 1, sizeof *best);
    if (!lo_ordering_allocated(ordering, best)) {
        return;
    }
    for (size_t turn = 0; turn < length; turn++) {
        best[turn] = buttons[turn];
    }
    ordering->best = best;
    ordering->length = length;
    ordering->cost = cost;
    if (ordering->control->settings->any_fewest && cost == ordering->lower_bound) {
        ordering->budget = -1;
    }
}
