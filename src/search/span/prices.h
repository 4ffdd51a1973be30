/* What presses cost. */
#ifndef LO_SEARCH_SPAN_PRICES_H
#define LO_SEARCH_SPAN_PRICES_H

#include "search/search.h"
#include "simd/scoring/scoring.h"

typedef struct {
    const lo_scoring *kernels;
    const uint32_t *costs; /* NULL for all 1 */
    bool flat;
} lo_prices;

static inline lo_prices lo_search_prices(const lo_search *search, const uint32_t *costs) {
    return (lo_prices){lo_scoring_for(search->control->settings->cpu), costs, search->flat};
}

static inline lo_prices lo_part_prices(const lo_part *part) {
    return lo_search_prices(part->search, part->costs);
}

/* The presses that a count stands for. */
static inline unsigned lo_presses(const lo_prices *prices, unsigned count) {
    return prices->flat ? count != 0 : count;
}

static inline uint64_t lo_price(const lo_prices *prices, size_t button, unsigned count) {
    return (uint64_t)lo_presses(prices, count) * (prices->costs ? prices->costs[button] : 1);
}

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
