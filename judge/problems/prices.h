/* A lower bound on the presses that a machine needs, for any values of its counters.
 *
 * Give each counter a price, of either sign. No press earns more than the best button does, so it
 * takes at least (the price of all counters) / (that most) presses. This is exact for any prices:
 * rounding in the search for good ones can only make the bound weaker. */
#ifndef JUDGE_PROBLEMS_PRICES_H
#define JUDGE_PROBLEMS_PRICES_H

#include "judge/problems/input.h"

typedef struct {
    int32_t of_counter[JUDGE_MAX_WIRED]; /* small enough that no sum overflows 64 bits */
    int64_t best_button;                 /* at least 1 */
} judge_prices;

/* Chooses prices that make the bound tight for the machine's own counters. */
void judge_price_counters(const judge_case *machine, judge_prices *prices);

#endif
