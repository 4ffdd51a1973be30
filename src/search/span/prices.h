/* What presses cost. */
#ifndef LO_SEARCH_SPAN_PRICES_H
#define LO_SEARCH_SPAN_PRICES_H

#include "search/search.h"
#include "simd/scoring/scoring.h"

typedef struct {
    const lo_scoring *kernels;
    const uint32_t *costs; /* NULL for all 1 */
    bool flat;
    lo_tariff tariff;
} lo_prices;

static inline lo_prices lo_search_prices(const lo_search *search, const uint32_t *costs) {
    return (lo_prices){lo_scoring_for(search->control->settings->cpu), costs, search->flat,
                       search->tariff};
}

static inline lo_prices lo_part_prices(const lo_part *part) {
    return lo_search_prices(part->search, part->costs);
}

/* The fewest presses that a count can stand for, on any button. */
static inline unsigned lo_presses(const lo_prices *prices, unsigned count) {
    bool backwards = prices->tariff.two_way && 2 * count > prices->tariff.states;
    return prices->flat ? count != 0 : backwards ? prices->tariff.states - count : count;
}

static inline unsigned lo_most_presses(const lo_prices *prices, unsigned states) {
    return lo_presses(prices, prices->tariff.two_way ? states / 2 : states - 1);
}

static inline uint32_t lo_press_cost(const lo_prices *prices, size_t button) {
    return prices->costs ? lo_unit_cost(prices->costs[button]) : 1;
}

static inline uint64_t lo_price(const lo_prices *prices, size_t button, unsigned count) {
    if (prices->tariff.barred) {
        return lo_tariff_price(&prices->tariff, prices->costs[button], count);
    }
    return (uint64_t)(prices->flat ? count != 0 : count) *
           (prices->costs ? prices->costs[button] : 1);
}

/* The most that any counts on the part can cost. */
uint64_t lo_dearest(const lo_part *part);
/* Makes `sum`, which may be `left`, and returns its cost. Past `limit` both may be unfinished. */
uint64_t lo_add_and_price(const lo_prices *prices, lo_vector *sum, const lo_vector *left,
                          const lo_vector *right, uint64_t limit);
/* About what that takes on such a vector. */
double lo_pricing_seconds(const lo_prices *prices, const lo_vector *vector);

/* Threads for a job of so many seconds on one core. Starting one takes about 50 microseconds. */
static inline unsigned lo_workers_for(const lo_part *part, double seconds) {
    return seconds < 1e-3 ? 1 : lo_thread_count(part->search->control);
}

#endif
