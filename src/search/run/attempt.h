/* A method whose time cannot be foreseen runs as an attempt in each round. It proves the part, or
 * returns with its allowance used up; LIGHTSOUT_ERROR_LIMIT then means the same as LIGHTSOUT_OK. */
#ifndef LO_SEARCH_RUN_ATTEMPT_H
#define LO_SEARCH_RUN_ATTEMPT_H

#include "search/search.h"

typedef struct {
    lo_control *control;
    unsigned round;   /* from 0 */
    double allowance; /* seconds */
    double until;     /* on the clock of lo_now */
    size_t unpolled;
    void *state; /* NULL at first; what the method leaves here comes back in the next round */
    /* The scheduler, for a method that solves smaller searches. */
    lightsout_status (*find_cheapest)(lo_search *search);
    bool hopeless; /* set by the method: no allowance would be enough */
} lo_attempt;

/* For a method that sees a good chance of a proof. Call it at most once. */
static inline void lo_attempt_extend(lo_attempt *attempt) {
    attempt->until += 7 * attempt->allowance;
}

static inline bool lo_attempt_affords(const lo_attempt *attempt, double seconds) {
    return lo_now() + seconds <= attempt->until;
}

/* Counts work, in steps of some 20 ns. LIGHTSOUT_ERROR_LIMIT means that the allowance is used up.
 */
static inline lightsout_status lo_attempt_spend(lo_attempt *attempt, size_t steps) {
    attempt->unpolled += steps;
    if (attempt->unpolled < 1024) {
        return LIGHTSOUT_OK;
    }
    attempt->unpolled = 0;
    lo_report(attempt->control, 0);
    if (lo_should_stop(attempt->control)) {
        return LIGHTSOUT_STOPPED;
    }
    return lo_attempt_affords(attempt, 0) ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_LIMIT;
}

static inline lightsout_status lo_attempt_give_up(lo_attempt *attempt) {
    attempt->hopeless = true;
    return LIGHTSOUT_ERROR_LIMIT;
}

#endif
