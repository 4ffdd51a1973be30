#include "search/span/tariff.h"

#include "base/error.h"
#include "base/memory.h"

uint64_t lo_tariff_cost(const lo_tariff *tariff, const lo_vector *counts, const uint32_t *entries) {
    uint64_t cost = 0;
    for (size_t i = 0; i < counts->length; i++) {
        cost += lo_tariff_price(tariff, entries[i], lo_vector_get(counts, i));
    }
    return cost;
}

static uint32_t entry_of(const lightsout_puzzle *puzzle, size_t button) {
    lo_press_range range = lo_range_of(puzzle, button);
    uint32_t most = (uint32_t)lo_min(range.limited ? range.most : UINT32_MAX, puzzle->states - 1);
    return lightsout_puzzle_cost(puzzle, button) | most << LO_COST_BITS |
           (uint32_t)(range.both_ways && puzzle->states > 2) << LO_BOTH_WAYS_BIT;
}

static bool is_needed(const lightsout_puzzle *puzzle) {
    for (size_t button = 0; button < lo_min(puzzle->range_count + 1, puzzle->buttons); button++) {
        if (entry_of(puzzle, button) >> LO_COST_BITS != puzzle->states - 1) {
            return true;
        }
    }
    return false;
}

lightsout_status lo_tariff_init(lo_tariff *tariff, const lightsout_puzzle *puzzle,
                                uint32_t **entries, lightsout_error *error) {
    *tariff = (lo_tariff){0};
    *entries = NULL;
    if (!is_needed(puzzle)) {
        return LIGHTSOUT_OK;
    }
    if (!(*entries = lo_alloc(puzzle->buttons, sizeof **entries))) {
        return lo_out_of_memory(error);
    }
    *tariff = (lo_tariff){.barred = 1, .states = puzzle->states};
    for (size_t button = 0; button < puzzle->buttons; button++) {
        uint32_t entry = (*entries)[button] = entry_of(puzzle, button);
        tariff->barred += (uint64_t)lo_unit_cost(entry) * (uint8_t)(entry >> LO_COST_BITS);
        tariff->two_way = tariff->two_way || entry >> LO_BOTH_WAYS_BIT;
    }
    if (tariff->barred > ((uint64_t)1 << 61) / lo_max(puzzle->buttons, 1)) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT,
                       "with limits or both ways, so many buttons must have lower costs");
    }
    return LIGHTSOUT_OK;
}
