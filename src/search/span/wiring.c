#include "search/span/wiring.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/run/pacer.h"
#include "search/span/keys.h"
#include "search/span/prices.h"

#include <math.h>

enum { MAX_WIRES = 1 << 24, SHARE_BITS = 10 };

typedef struct {
    lo_wiring *wiring;
    const lightsout_puzzle *puzzle;
    lo_key_set lights;
    uint32_t *reached;
    size_t wire_count;
    size_t wire_capacity;
    uint32_t *latest; /* by light: its latest wire */
    size_t latest_capacity;
} builder;

double lo_wiring_seconds(const lo_part *part) {
    const lightsout_puzzle *puzzle = part->search->puzzle;
    if (!puzzle) {
        return HUGE_VAL;
    }
    double wires = (double)part->length * (double)lo_max_reach(puzzle);
    if (puzzle->kind == LO_WIRED) {
        wires = 0;
        for (size_t i = 0; i < part->length; i++) {
            const uint32_t *start = &puzzle->wire_starts[part->buttons[i]];
            wires += start[1] - start[0];
        }
    }
    return wires > MAX_WIRES ? HUGE_VAL : wires * 20e-9;
}

static bool append_wire(builder *self, uint32_t light) {
    lo_wire *wires =
        lo_grow(self->wiring->wires, &self->wire_capacity, self->wire_count + 1, sizeof *wires);
    if (wires) {
        self->wiring->wires = wires;
        wires[self->wire_count++] = (lo_wire){light, 1};
    }
    return wires != NULL;
}

/* `first` is the button's first wire. */
static bool add_step(builder *self, size_t first, uint64_t puzzle_light) {
    uint32_t light = lo_keys_add(&self->lights, &puzzle_light);
    uint32_t *latest =
        lo_grow(self->latest, &self->latest_capacity, self->lights.count, sizeof *latest);
    self->latest = latest ? latest : self->latest;
    if (light == LO_NO_KEY || !latest) {
        return false;
    }
    lo_wire *wires = self->wiring->wires;
    if (light < self->wiring->lights && latest[light] >= first &&
        latest[light] < self->wire_count && wires[latest[light]].light == light) {
        wires[latest[light]].steps++;
        return true;
    }
    self->wiring->lights = self->lights.count;
    latest[light] = (uint32_t)self->wire_count;
    return append_wire(self, light);
}

static bool add_button(builder *self, size_t button) {
    size_t first = self->wire_count;
    for (size_t i = 0, count = lo_reach(self->puzzle, button, self->reached); i < count; i++) {
        if (lo_light_counts(self->puzzle, self->reached[i]) &&
            !add_step(self, first, self->reached[i])) {
            return false;
        }
    }
    lo_wire *wires = self->wiring->wires;
    size_t end = self->wire_count;
    self->wire_count = first;
    for (size_t w = first; w < end; w++) {
        wires[w].steps %= self->puzzle->states;
        if (wires[w].steps) {
            wires[self->wire_count++] = wires[w];
        }
    }
    self->wiring->starts[++self->wiring->buttons] = (uint32_t)self->wire_count;
    return true;
}

/* A part can change the common state only if it reaches every light that counts. */
static bool add_common_state(builder *self) {
    lo_wiring *wiring = self->wiring;
    size_t counting = 0;
    for (size_t light = 0; light < self->puzzle->lights; light++) {
        counting += lo_light_counts(self->puzzle, light);
        if (counting > wiring->lights) {
            return true;
        }
    }
    for (uint32_t light = 0; light < wiring->lights; light++) {
        if (!append_wire(self, light)) {
            return false;
        }
    }
    wiring->starts[++wiring->buttons] = (uint32_t)self->wire_count;
    return true;
}

static lightsout_status build(builder *self, const lo_part *part) {
    lo_wiring *wiring = self->wiring;
    lo_pacer pacer = {part->search->control, 0};
    for (size_t i = 0; i < part->length; i++) {
        if (!add_button(self, part->buttons[i])) {
            return LIGHTSOUT_ERROR_MEMORY;
        }
        LO_TRY(lo_pace(&pacer, 8 * (1 + wiring->starts[i + 1] - wiring->starts[i])));
    }
    wiring->needed = lo_alloc(wiring->lights, 1);
    if (!wiring->needed || (self->puzzle->same && !add_common_state(self))) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    for (size_t i = 0; i < part->length; i++) {
        unsigned count = lo_vector_get(&part->offset, i);
        for (size_t w = wiring->starts[i]; count && w < wiring->starts[i + 1]; w++) {
            uint8_t *needed = &wiring->needed[wiring->wires[w].light];
            *needed = (uint8_t)((*needed + count * wiring->wires[w].steps) % self->puzzle->states);
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_wiring_init(lo_wiring *wiring, const lo_part *part) {
    const lightsout_puzzle *puzzle = part->search->puzzle;
    *wiring = (lo_wiring){.starts = lo_alloc(part->length + 2, sizeof *wiring->starts)};
    builder self = {
        .wiring = wiring,
        .puzzle = puzzle,
        .lights = {.words = 1},
        .reached = lo_alloc(lo_max_reach(puzzle), sizeof *self.reached),
    };
    lightsout_status status =
        wiring->starts && self.reached ? build(&self, part) : LIGHTSOUT_ERROR_MEMORY;
    lo_keys_release(&self.lights);
    lo_free(self.reached);
    lo_free(self.latest);
    return status;
}

void lo_wiring_release(lo_wiring *wiring) {
    lo_free(wiring->starts);
    lo_free(wiring->wires);
    lo_free(wiring->needed);
    *wiring = (lo_wiring){0};
}

/* A press shares its cost evenly among its steps on lights that need some. A light takes at least
 * the steps that it needs, each at no less than the least share that any of its buttons offers. */
lightsout_status lo_bound_by_lights(lo_part *part, const lo_wiring *wiring) {
    if (wiring->buttons > part->length || part->search->tariff.two_way) {
        return LIGHTSOUT_OK;
    }
    uint32_t *shares = lo_alloc(wiring->lights, sizeof *shares); /* plus 1; 0 for none yet */
    if (!shares) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    lo_prices prices = lo_part_prices(part);
    for (size_t b = 0; b < part->length; b++) {
        uint64_t useful = 0;
        for (size_t w = wiring->starts[b]; w < wiring->starts[b + 1]; w++) {
            useful += wiring->needed[wiring->wires[w].light] ? wiring->wires[w].steps : 0;
        }
        uint32_t share =
            useful ? (uint32_t)(((uint64_t)lo_press_cost(&prices, b) << SHARE_BITS) / useful) : 0;
        for (size_t w = wiring->starts[b]; useful && w < wiring->starts[b + 1]; w++) {
            uint32_t *least = &shares[wiring->wires[w].light];
            *least = *least && *least <= share ? *least : share + 1;
        }
    }
    uint64_t total = 0;
    for (size_t light = 0; light < wiring->lights; light++) {
        total += (uint64_t)lo_presses(&prices, wiring->needed[light]) * (shares[light] - 1);
    }
    lo_part_raise_bound(part, (total + (1U << SHARE_BITS) - 1) >> SHARE_BITS);
    lo_free(shares);
    return LIGHTSOUT_OK;
}
