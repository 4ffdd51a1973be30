/* Looks through all solutions for one that costs less than the answer. */
#include "base/error.h"
#include "base/memory.h"
#include "check/fewest/audit.h"

#include <math.h>

enum { FIRST_LOOK_SOLUTIONS = 1 << 12 };
static const uint64_t BARRED = UINT64_MAX;

typedef struct {
    lo_audit audit;
    uint8_t *answer; /* its counts, modulo the modulus */
    uint64_t claimed;
    uint64_t least;
} inquiry;

/* The cheapest way to give a button a count, or BARRED where its limit allows none. */
static uint64_t price(const lo_audit *audit, size_t button, unsigned count) {
    lo_press_range range = lo_range_of(audit->puzzle, button);
    unsigned backwards = audit->modulus - count;
    uint64_t presses = range.both_ways && backwards < count ? backwards : count;
    uint64_t each = audit->puzzle->costs ? audit->puzzle->costs[button] : 1;
    return range.limited && presses > range.most ? BARRED : presses * each;
}

static uint64_t cost_of(const lo_audit *audit, const uint8_t *counts) {
    uint64_t cost = 0;
    for (size_t button = 0; button < audit->puzzle->buttons; button++) {
        uint64_t more = price(audit, button, counts[button]);
        if (more == BARRED) {
            return BARRED;
        }
        cost += more;
    }
    return cost;
}

static lightsout_status too_many_solutions(const lo_audit *audit) {
    return LO_FAIL(audit->control->error, LIGHTSOUT_ERROR_LIMIT,
                   "the puzzle has too many solutions for this check to go through in time");
}

/* Tries `counts` plus each sum of the first `patterns`. Behind it is room for as many lists. */
static lightsout_status walk(inquiry *self, uint8_t *counts, size_t patterns) {
    const lo_audit *audit = &self->audit;
    size_t buttons = audit->puzzle->buttons;
    if (patterns == 0) {
        uint64_t cost = cost_of(audit, counts);
        self->least = cost < self->least ? cost : self->least;
        return LIGHTSOUT_OK;
    }
    const uint8_t *pattern = audit->quiet[patterns - 1];
    uint8_t *next = counts + buttons;
    for (size_t button = 0; button < buttons; button++) {
        next[button] = counts[button];
    }
    for (unsigned times = 0; times < audit->orders[patterns - 1]; times++) {
        LO_TRY(walk(self, next, patterns - 1));
        for (size_t button = 0; button < buttons; button++) {
            unsigned sum = next[button] + pattern[button];
            next[button] = (uint8_t)(sum < audit->modulus ? sum : sum - audit->modulus);
        }
    }
    return lo_should_stop(audit->control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK;
}

static lightsout_status list_solutions(inquiry *self, size_t patterns) {
    const lo_audit *audit = &self->audit;
    size_t buttons = audit->puzzle->buttons;
    double steps = 2 * (double)buttons;
    for (size_t j = 0; j < patterns; j++) {
        steps *= audit->orders[j];
    }
    if (!lo_audit_affords(audit->control, steps)) {
        return too_many_solutions(audit);
    }
    uint8_t *counts = lo_alloc(patterns + 1, buttons);
    for (size_t button = 0; counts && button < buttons; button++) {
        counts[button] = self->answer[button];
    }
    lightsout_status status =
        counts ? walk(self, counts, patterns) : lo_out_of_memory(audit->control->error);
    lo_free(counts);
    return status;
}

static lightsout_status raise_score(const lo_audit *audit, const lo_audit_sum *sum,
                                    int64_t *score) {
    bool decided = false;
    LO_TRY(lo_audit_quarters(sum, audit->control, score, &decided));
    if (decided || lo_should_stop(audit->control)) {
        return decided ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED;
    }
    double steps = lo_audit_peak_steps(sum, audit->control);
    if (steps == HUGE_VAL || !lo_audit_affords(audit->control, steps)) {
        return too_many_solutions(audit);
    }
    lo_audit_peaks peaks;
    lightsout_status status = lo_audit_find_peaks(sum, audit->control, &peaks);
    lo_free(peaks.of_run);
    *score = status == LIGHTSOUT_OK ? peaks.top : *score;
    return status;
}

/* With two states, a button's weight is what it adds to the cost when a choice flips it. That takes
 * twice the weight off the score, so each 2 more of score save 1 of cost. */
static lightsout_status score_solutions(inquiry *self, size_t patterns) {
    const lo_audit *audit = &self->audit;
    const lightsout_puzzle *puzzle = audit->puzzle;
    size_t cols = puzzle->rows > 0 ? puzzle->cols : 1;
    lo_audit_sum sum = {lo_alloc(puzzle->buttons, sizeof *sum.terms), 0, (unsigned)patterns};
    if (!sum.terms) {
        return lo_out_of_memory(audit->control->error);
    }
    for (size_t button = 0; button < puzzle->buttons; button++) {
        int64_t cost = lightsout_puzzle_cost(puzzle, button);
        lo_audit_term term = {.weight = self->answer[button] ? -cost : cost,
                              .quarter = (unsigned)(button / cols % 2 * 2 + button % cols % 2)};
        for (size_t j = 0; j < patterns; j++) {
            term.bits |= (uint64_t)audit->quiet[j][button] << j;
        }
        if (term.bits != 0) {
            sum.terms[sum.count++] = term;
        }
    }
    int64_t own = lo_audit_score(&sum, 0);
    int64_t score = own;
    lightsout_status status = raise_score(audit, &sum, &score);
    self->least -= (uint64_t)(score - own) / 2;
    lo_free(sum.terms);
    return status;
}

/* A first look at a few solutions can refute an answer that is beyond proof. */
static lightsout_status search(inquiry *self) {
    lo_audit *audit = &self->audit;
    LO_TRY(lo_audit_find_quiet(audit));
    size_t few = 0;
    for (size_t solutions = 1; few < audit->patterns && solutions < FIRST_LOOK_SOLUTIONS; few++) {
        solutions *= audit->orders[few];
    }
    lightsout_status (*look)(inquiry *, size_t) =
        audit->modulus == 2 ? score_solutions : list_solutions;
    LO_TRY(look(self, few));
    if (self->least < self->claimed || few == audit->patterns) {
        return LIGHTSOUT_OK;
    }
    return audit->more_patterns ? too_many_solutions(audit) : look(self, audit->patterns);
}

lightsout_status lo_audit_answer(const lightsout_puzzle *puzzle, const int64_t *counts,
                                 lo_control *control, uint64_t *cheaper) {
    uint64_t period = lo_common_period(puzzle);
    if (period > LO_MAX_STATES || (lo_is_mixed(puzzle) && puzzle->same)) {
        return LO_FAIL(control->error, LIGHTSOUT_ERROR_LIMIT,
                       "with mixed states, this check needs a fixed target, and states that all "
                       "divide one number up to %d",
                       LO_MAX_STATES);
    }
    inquiry self = {.audit = {puzzle, control, .modulus = (unsigned)period},
                    .answer = lo_alloc(puzzle->buttons, 1)};
    if (!self.answer) {
        return lo_out_of_memory(control->error);
    }
    for (size_t button = 0; button < puzzle->buttons; button++) {
        int64_t count = counts[button];
        uint64_t presses = count < 0 ? -(uint64_t)count : (uint64_t)count;
        self.answer[button] =
            (uint8_t)((count % (int64_t)period + (int64_t)period) % (int64_t)period);
        /* A whole period of presses is refuted however many more there are. */
        self.claimed +=
            (presses < period ? presses : period) * lightsout_puzzle_cost(puzzle, button);
    }
    self.least = cost_of(&self.audit, self.answer);
    bool plain_to_see = self.least < self.claimed || self.claimed == 0;
    lightsout_status status = plain_to_see ? LIGHTSOUT_OK : search(&self);
    *cheaper = self.least < self.claimed ? self.least : UINT64_MAX;
    for (size_t j = 0; j < self.audit.patterns; j++) {
        lo_free(self.audit.quiet[j]);
    }
    lo_free(self.answer);
    return status == LIGHTSOUT_STOPPED && *cheaper != UINT64_MAX ? LIGHTSOUT_OK : status;
}
