#include "order/precedence.h"

#include "base/memory.h"

#include <string.h>

enum { MOST_PRESSES = 64, MOST_QUESTIONS = 3 * MOST_PRESSES };

/* Sets of presses, a bit each. Both are closed: what precedes an earlier press is earlier too. */
typedef struct {
    uint64_t earlier;
    uint64_t later;
} known_order;

struct lo_precedence {
    lo_ordering *ordering;
    size_t count;
    uint64_t changers[MOST_PRESSES]; /* by press: those of other buttons that change its light */
    uint64_t needs_odd;
    uint64_t troubles[MOST_PRESSES]; /* by press: 1, and the contradictions met there */
    known_order levels[(MOST_QUESTIONS + 1) * MOST_PRESSES]; /* `count` for each guess */
};

lo_precedence *lo_precedence_new(void) {
    return lo_alloc_aligned(1, sizeof(lo_precedence));
}

static uint64_t only(size_t press) {
    return (uint64_t)1 << press;
}

static size_t lowest(uint64_t presses) {
    return (size_t)__builtin_ctzll(presses);
}

/* The two must be in no order yet, so that no circle can arise. Gives the presses affected. */
static uint64_t put_before(known_order *known, size_t first, size_t second) {
    uint64_t earlier = known[first].earlier | only(first);
    uint64_t later = known[second].later | only(second);
    for (uint64_t rest = earlier; rest; rest &= rest - 1) {
        known[lowest(rest)].later |= later;
    }
    for (uint64_t rest = later; rest; rest &= rest - 1) {
        known[lowest(rest)].earlier |= earlier;
    }
    return earlier | later;
}

static uint64_t open_changers(const lo_precedence *self, const known_order *known, size_t press) {
    return self->changers[press] & ~(known[press].earlier | known[press].later);
}

/* A press with one open question has it answered by parity. False on a contradiction. */
static bool deduce(lo_precedence *self, known_order *known, uint64_t affected) {
    while (affected) {
        size_t press = lowest(affected);
        affected &= affected - 1;
        uint64_t open = open_changers(self, known, press);
        if (open & (open - 1)) {
            continue;
        }
        bool lacks_one =
            (unsigned)__builtin_parityll(self->changers[press] & known[press].earlier) !=
            (self->needs_odd >> press & 1);
        if (open) {
            affected |= lacks_one ? put_before(known, lowest(open), press)
                                  : put_before(known, press, lowest(open));
        } else if (lacks_one) {
            self->troubles[press]++;
            return false;
        }
    }
    return true;
}

/* The press with the fewest open questions for its troubles, so that the search turns to a corner
 * that keeps failing before it varies the rest. `count` where nothing is open. */
static size_t most_urgent(const lo_precedence *self, const known_order *known) {
    size_t press = self->count;
    uint64_t fewest = 0;
    for (size_t i = 0; i < self->count; i++) {
        uint64_t questions = 0;
        for (uint64_t open = open_changers(self, known, i); open; open &= open - 1) {
            questions++;
        }
        if (questions &&
            (!fewest || questions * self->troubles[press] < fewest * self->troubles[i])) {
            fewest = questions;
            press = i;
        }
    }
    return press;
}

/* Once nothing is open, any order that keeps to what is known obeys the rule. */
static bool settle(lo_precedence *self, known_order *known, uint64_t affected) {
    if (!lo_ordering_spend(self->ordering, self->count) || !deduce(self, known, affected)) {
        return false;
    }
    size_t press = most_urgent(self, known);
    if (press == self->count) {
        return true;
    }
    size_t other = lowest(open_changers(self, known, press));
    known_order *guess = memcpy(known + self->count, known, self->count * sizeof *known);
    return settle(self, guess, put_before(guess, press, other)) ||
           settle(self, known, put_before(known, other, press));
}

/* Numbers the presses, and labels each button with its first, from 1. */
static void number_presses(lo_precedence *self, const lo_press_plan *plan, uint32_t button) {
    const lo_game *game = plan->game;
    plan->labels[button] = (uint32_t)self->count + 1;
    for (uint32_t done = 0; done < plan->left[button]; done++) {
        size_t press = self->count++;
        bool lit = game->lit[button] ^ (done & game->flips_own[button]);
        self->needs_odd |= lit != lo_needs_lit(game, 0) ? only(press) : 0;
        self->changers[press] = 0;
        self->troubles[press] = 1;
        self->levels[press] = (known_order){0};
        if (done > 0) {
            put_before(self->levels, press - 1, press);
        }
    }
}

/* Gives the number of pairs in which one of this button's presses changes another's light. */
static size_t note_changes(lo_precedence *self, const lo_press_plan *plan, uint32_t button) {
    const lo_links *flips = &plan->game->flips;
    uint64_t presses = (UINT64_MAX >> (64 - plan->left[button])) << (plan->labels[button] - 1);
    size_t changes = 0;
    for (uint32_t i = flips->starts[button]; i < flips->starts[button + 1]; i++) {
        uint32_t other = flips->items[i];
        for (uint32_t done = 0; other != button && done < plan->left[other]; done++) {
            self->changers[plan->labels[other] - 1 + done] |= presses;
            changes += plan->left[button];
        }
    }
    return changes;
}

bool lo_settle_precedence(lo_precedence *self, lo_ordering *ordering, const lo_press_plan *plan,
                          const uint32_t *buttons, size_t count, bool *has_order) {
    size_t presses = 0;
    for (size_t i = 0; i < count; i++) {
        presses += plan->left[buttons[i]];
    }
    if (plan->game->alternating || !plan->game->symmetric || presses > MOST_PRESSES) {
        return false;
    }
    self->ordering = ordering;
    self->count = 0;
    self->needs_odd = 0;
    for (size_t i = 0; i < count; i++) {
        number_presses(self, plan, buttons[i]);
    }
    size_t changes = 0;
    for (size_t i = 0; i < count; i++) {
        changes += note_changes(self, plan, buttons[i]);
    }
    for (size_t i = 0; i < count; i++) {
        plan->labels[buttons[i]] = 0;
    }
    /* With more questions than this, there are fewer sets of presses to try than answers. */
    size_t questions = changes / 2;
    if (questions > presses * MOST_QUESTIONS / MOST_PRESSES) {
        return false;
    }
    *has_order = settle(self, self->levels, presses ? UINT64_MAX >> (64 - presses) : 0);
    return true;
}
