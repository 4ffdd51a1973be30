#include "support/census.h"

#include <string.h>

static unsigned layer_at(const lightsout_puzzle *puzzle, lightsout_layer layer, size_t light) {
    uint8_t value = 0;
    lightsout_puzzle_get(puzzle, layer, light, 1, &value);
    return value;
}

/* A light that does not count has one state here. */
static unsigned states_at(const lightsout_puzzle *puzzle, size_t light) {
    return layer_at(puzzle, LIGHTSOUT_HOLES, light) || layer_at(puzzle, LIGHTSOUT_IGNORED, light)
               ? 1
               : (unsigned)lightsout_puzzle_trait(puzzle, LIGHTSOUT_LIGHT_STATES, light);
}

typedef struct {
    size_t lights;
    bool same;
    unsigned states[CENSUS_MOST];
} numbering;

static numbering number_lights(const lightsout_puzzle *puzzle) {
    numbering made = {lightsout_puzzle_lights(puzzle), lightsout_puzzle_same(puzzle), {0}};
    for (size_t light = 0; light < made.lights; light++) {
        made.states[light] = states_at(puzzle, light);
    }
    return made;
}

/* Under `same`, changes that differ by one amount everywhere are one. */
static size_t number_change(const numbering *self, const unsigned *change) {
    size_t number = 0;
    unsigned common = 0;
    for (size_t light = 0; self->same && light < self->lights; light++) {
        common = self->states[light] > 1 ? change[light] % self->states[light] : common;
    }
    for (size_t light = 0; light < self->lights; light++) {
        unsigned states = self->states[light];
        number = number * states + (change[light] + states - common % states) % states;
    }
    return number;
}

census_entry census_of(const board_census *self, const lightsout_puzzle *board) {
    numbering lights = number_lights(self->puzzle);
    unsigned change[CENSUS_MOST];
    for (size_t light = 0; light < lights.lights; light++) {
        unsigned goal = lights.same ? 0 : layer_at(board, LIGHTSOUT_TARGET, light);
        change[light] = goal + self->period - layer_at(board, LIGHTSOUT_START, light);
    }
    return self->entries[number_change(&lights, change)];
}

typedef struct {
    board_census *census;
    numbering lights;
    unsigned steps[CENSUS_MOST][CENSUS_MOST];
    unsigned counts[CENSUS_MOST];
    unsigned change[CENSUS_MOST];
} tour;

static void record(tour *self, uint64_t cost, bool allowed) {
    board_census *census = self->census;
    size_t number = number_change(&self->lights, self->change);
    census_entry *entry = &census->entries[number];
    if (allowed && cost <= entry->cost) {
        *entry = (census_entry){cost, cost < entry->cost ? 1 : entry->ties + 1};
    }
    if (number == 0 && cost > 0 && cost < census->lightest) {
        census->lightest = cost;
        memcpy(census->pattern, self->counts, sizeof self->counts);
    }
}

static void visit(tour *self, size_t button, uint64_t cost, bool allowed) {
    const lightsout_puzzle *puzzle = self->census->puzzle;
    if (button == lightsout_puzzle_buttons(puzzle)) {
        record(self, cost, allowed);
        return;
    }
    bool fixed = lightsout_puzzle_is_grid(puzzle) && (layer_at(puzzle, LIGHTSOUT_HOLES, button) ||
                                                      layer_at(puzzle, LIGHTSOUT_LOCKED, button));
    bool both_ways = lightsout_puzzle_trait(puzzle, LIGHTSOUT_BOTH_WAYS, button);
    uint64_t limit = (uint64_t)lightsout_puzzle_trait(puzzle, LIGHTSOUT_MAX_PRESSES, button);
    unsigned period = self->census->period;
    for (unsigned count = 0; count < (fixed ? 1 : period); count++) {
        uint64_t presses = both_ways && 2 * count > period ? period - count : count;
        self->counts[button] = count;
        visit(self, button + 1, cost + presses * lightsout_puzzle_cost(puzzle, button),
              allowed && presses <= limit);
        for (size_t light = 0; light < self->lights.lights; light++) {
            self->change[light] += self->steps[button][light];
        }
    }
}

bool take_board_census(board_census *self, const lightsout_puzzle *puzzle, size_t most) {
    *self = (board_census){puzzle, .period = 1, .boards = 1, .lightest = UINT64_MAX};
    size_t buttons = lightsout_puzzle_buttons(puzzle);
    if (buttons > CENSUS_MOST || lightsout_puzzle_lights(puzzle) > CENSUS_MOST) {
        return false;
    }
    tour all = {self, number_lights(puzzle), {{0}}, {0}, {0}};
    for (size_t light = 0; light < all.lights.lights && self->boards <= most; light++) {
        self->boards *= all.lights.states[light];
        int64_t states = lightsout_puzzle_trait(puzzle, LIGHTSOUT_LIGHT_STATES, light);
        for (unsigned step = self->period; self->period % states != 0;) {
            self->period += step;
        }
    }
    size_t lists = 1;
    for (size_t button = 0; button < buttons && lists <= most; button++) {
        lists *= self->period;
        size_t reach[CENSUS_MOST * 256];
        for (size_t i = lightsout_puzzle_reach(puzzle, button, reach, CENSUS_MOST * 256);
             i-- > 0;) {
            all.steps[button][reach[i]]++;
        }
    }
    if (lists > most || self->boards > most ||
        (all.lights.same &&
         lightsout_puzzle_trait(puzzle, LIGHTSOUT_LIGHT_STATES, LIGHTSOUT_EVERY) < 0)) {
        return false;
    }
    require((self->entries = malloc(self->boards * sizeof *self->entries)));
    memset(self->entries, 0xFF, self->boards * sizeof *self->entries);
    visit(&all, 0, 0, true);
    for (size_t board = 0; board < self->boards; board++) {
        uint64_t cost = self->entries[board].cost;
        self->hardest = cost != UINT64_MAX && cost > self->hardest ? cost : self->hardest;
    }
    return true;
}
