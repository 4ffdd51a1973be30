/* Proves again that an answer is the cheapest. This folder uses the puzzle and nothing of the
 * solver, and prefers the plain way to the fast one, so that a reader can check it.
 *
 * Every solution is the answer plus a quiet pattern. quiet.c finds those patterns, and fewest.c
 * tries every sum of them: one by one, or with two states through transform.c and quarters.c. */
#ifndef LO_CHECK_FEWEST_AUDIT_H
#define LO_CHECK_FEWEST_AUDIT_H

#include "base/control.h"
#include "model/puzzle.h"

enum { LO_AUDIT_PATTERNS = 64, LO_AUDIT_MAX_BITS = 44 };

typedef struct {
    const lightsout_puzzle *puzzle;
    lo_control *control;
    unsigned modulus; /* so many presses of any button change nothing */
    /* Each quiet pattern is one sum of 0 to orders[j] - 1 times each of these. */
    size_t patterns;
    uint8_t *quiet[LO_AUDIT_PATTERNS];
    unsigned orders[LO_AUDIT_PATTERNS];
    bool more_patterns; /* than there is room for, so nothing can be proven */
} lo_audit;

/* `counts` has one signed count a button, and solves the puzzle. `cheaper` gets the cost of a
 * cheaper solution, or else UINT64_MAX. LIGHTSOUT_ERROR_LIMIT means that it cannot tell. */
lightsout_status lo_audit_answer(const lightsout_puzzle *puzzle, const int64_t *counts,
                                 lo_control *control, uint64_t *cheaper);

lightsout_status lo_audit_find_quiet(lo_audit *audit);

/* Whether so many steps, of about a nanosecond each, fit in the time that is left. */
static inline bool lo_audit_affords(const lo_control *control, double steps) {
    return lo_now() + steps * 1e-9 <= control->deadline;
}

/* With two states a solution is a choice of patterns, one bit each. Its score is the sum of the
 * terms' weights, each negated if the choice has an odd number of the term's bits. */
typedef struct {
    uint64_t bits;
    int64_t weight;
    unsigned quarter; /* the button's row and column, modulo 2 */
} lo_audit_term;

typedef struct {
    lo_audit_term *terms;
    size_t count;
    unsigned width; /* bits in a choice */
} lo_audit_sum;

/* The highest score of each run of 2^run_bits choices, and of all. */
typedef struct {
    int64_t *of_run;
    unsigned run_bits;
    int64_t top;
} lo_audit_peaks;

int64_t lo_audit_score(const lo_audit_sum *sum, uint64_t choice);
/* The scores of 2^bits choices from `first` on, which is a multiple of that. */
void lo_audit_scores(const lo_audit_sum *sum, uint64_t first, unsigned bits, int64_t *scores);
double lo_audit_peak_steps(const lo_audit_sum *sum, const lo_control *control);
/* The caller frees `of_run`, after a failure too. */
lightsout_status lo_audit_find_peaks(const lo_audit_sum *sum, lo_control *control,
                                     lo_audit_peaks *peaks);
/* Raises `score` if some choice has a higher one. Unless `decided`, the method did not suit. */
lightsout_status lo_audit_quarters(const lo_audit_sum *sum, lo_control *control, int64_t *score,
                                   bool *decided);

#endif
