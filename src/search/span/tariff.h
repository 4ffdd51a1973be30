/* Prices where buttons go both ways or have limits. The search still works on counts modulo the
 * states: a count of K - 1 is one press backwards, if the button allows that. A count past a limit
 * costs more than any solution within the limits, so the cheapest has none unless it must. */
#ifndef LO_SEARCH_SPAN_TARIFF_H
#define LO_SEARCH_SPAN_TARIFF_H

#include "model/puzzle.h"

typedef struct {
    uint64_t barred; /* the price of a count past a limit; 0 where prices are plain costs */
    unsigned states;
    bool two_way; /* some button goes both ways */
} lo_tariff;

/* Under a tariff, a button's entry in the costs also holds its limit and whether it goes both ways,
 * so that whatever copies costs copies those too. */
enum { LO_COST_BITS = 20, LO_BOTH_WAYS_BIT = LO_COST_BITS + 8 };

static inline uint32_t lo_unit_cost(uint32_t entry) {
    return entry & ((1U << LO_COST_BITS) - 1);
}

/* The presses that make a count: negative for backwards, and forwards where that is as short. */
static inline int lo_signed_count(const lo_tariff *tariff, uint32_t entry, unsigned count) {
    bool backwards = entry >> LO_BOTH_WAYS_BIT && 2 * count > tariff->states;
    return (int)count - (backwards ? (int)tariff->states : 0);
}

static inline uint64_t lo_tariff_price(const lo_tariff *tariff, uint32_t entry, unsigned count) {
    unsigned presses = (unsigned)__builtin_abs(lo_signed_count(tariff, entry, count));
    return presses > (uint8_t)(entry >> LO_COST_BITS) ? tariff->barred
                                                      : (uint64_t)presses * lo_unit_cost(entry);
}

uint64_t lo_tariff_cost(const lo_tariff *tariff, const lo_vector *counts, const uint32_t *entries);

/* Makes the tariff of a puzzle whose lights all have its states, and `entries` for the caller to
 * free. They stay zero and NULL where plain costs will do. */
lightsout_status lo_tariff_init(lo_tariff *tariff, const lightsout_puzzle *puzzle,
                                uint32_t **entries, lightsout_error *error);

#endif
