/* Lights are vertices and buttons are edges; a button with one light ends at a further vertex, the
 * ground. Pressing along a path flips only its ends. So the cheapest solution pairs off the wrong
 * lights by shortest paths, and is a lightest matching on their distances (Edmonds and Johnson).
 *
 * For the tie rule, a window of buttons weighs a little more, each half as much as the one before.
 * That settles the window, and the next matching moves it on. */
#include "search/matching/matching.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/matching/blossoms.h"
#include "search/span/prices.h"
#include "search/span/wiring.h"

#include <math.h>

enum { MAX_WRONG = 2048 }; /* their distances take 32 MB */
static const double ARC_SECONDS = 5e-9;

/* Arcs 2 * b and 2 * b + 1 are the two ways along button b. */
typedef struct {
    uint32_t to;
    uint32_t next; /* from the same vertex, plus 1 */
} button_arc;

typedef struct {
    int64_t distance;
    uint32_t arcs;    /* the first, plus 1 */
    uint32_t arrival; /* the last arc of the shortest path */
    bool queued;
    bool wrong; /* after the settled buttons */
} junction;

typedef struct {
    lo_part *part;
    size_t vertex_count;
    junction *vertices;
    button_arc *arcs;
    int64_t *weights; /* by button */
    uint32_t *queue;
    uint32_t *wrong;
    size_t window;
    size_t settled; /* the buttons before this have their last counts */
    lo_vector counts;
} join_search;

/* Bellman and Ford's queue, which is a plain breadth-first search where the costs are equal. */
static lightsout_status find_paths(join_search *self, uint32_t source, lo_attempt *attempt) {
    for (size_t v = 0; v < self->vertex_count; v++) {
        self->vertices[v].distance = v == source ? 0 : LO_NO_EDGE;
        self->vertices[v].queued = false;
    }
    LO_TRY(lo_attempt_spend(attempt, self->vertex_count / 16));
    self->queue[0] = source;
    for (size_t head = 0, waiting = 1; waiting > 0; waiting--) {
        junction *from = &self->vertices[self->queue[head]];
        from->queued = false;
        /* The newest arcs come first, so the settled buttons are last. */
        for (uint32_t arc = from->arcs; arc > 2 * self->settled; arc = self->arcs[arc - 1].next) {
            uint32_t vertex = self->arcs[arc - 1].to;
            junction *to = &self->vertices[vertex];
            int64_t distance = from->distance + self->weights[(arc - 1) / 2];
            if (distance < to->distance) {
                if (!to->queued) {
                    self->queue[(head + waiting++) % self->vertex_count] = vertex;
                }
                to->distance = distance;
                to->arrival = arc - 1;
                to->queued = true;
            }
        }
        head = head + 1 < self->vertex_count ? head + 1 : 0;
        LO_TRY(lo_attempt_spend(attempt, 1));
    }
    return LIGHTSOUT_OK;
}

static void weigh_buttons(join_search *self) {
    lo_prices prices = lo_part_prices(self->part);
    uint64_t extra = (uint64_t)1 << self->window;
    for (size_t button = self->settled; button < self->part->length; button++) {
        extra /= 2;
        self->weights[button] = (int64_t)(lo_price(&prices, button, 1) << self->window | extra);
        lo_vector_set(&self->counts, button, 0);
    }
}

static lightsout_status press_paths(join_search *self, uint32_t count, int64_t *distances,
                                    uint32_t *partners, lo_attempt *attempt) {
    weigh_buttons(self);
    for (size_t i = 0; i < count; i++) {
        LO_TRY(find_paths(self, self->wrong[i], attempt));
        for (size_t k = 0; k < count; k++) {
            distances[i * count + k] = self->vertices[self->wrong[k]].distance;
        }
    }
    LO_TRY(lo_lightest_matching(distances, count, attempt, partners));
    for (size_t i = 0; i < count; i++) {
        if (partners[i] > i) {
            LO_TRY(find_paths(self, self->wrong[i], attempt));
            for (uint32_t vertex = self->wrong[partners[i]]; vertex != self->wrong[i];) {
                uint32_t arc = self->vertices[vertex].arrival;
                lo_flip_bit(self->counts.words, arc / 2);
                vertex = self->arcs[arc ^ 1].to;
            }
        }
    }
    return LIGHTSOUT_OK;
}

/* Gives the buttons that are not settled their cheapest counts. */
static lightsout_status join_wrong_lights(join_search *self, lo_attempt *attempt) {
    uint32_t count = 0;
    for (uint32_t v = 0; v < self->vertex_count; v++) {
        self->wrong[count] = v;
        count += self->vertices[v].wrong;
    }
    if (count > MAX_WRONG) {
        return lo_attempt_give_up(attempt);
    }
    if (!lo_attempt_affords(attempt, ARC_SECONDS * 2 * count * (double)self->part->length)) {
        return LIGHTSOUT_ERROR_LIMIT;
    }
    int64_t *distances = lo_alloc((size_t)count * count, sizeof *distances);
    uint32_t *partners = lo_alloc(count, sizeof *partners);
    lightsout_status status = distances && partners
                                  ? press_paths(self, count, distances, partners, attempt)
                                  : LIGHTSOUT_ERROR_MEMORY;
    lo_free(distances);
    lo_free(partners);
    return status;
}

static void flip_ends(join_search *self, size_t button) {
    for (size_t arc = 2 * button; arc < 2 * button + 2; arc++) {
        junction *end = &self->vertices[self->arcs[arc].to];
        end->wrong = !end->wrong;
    }
}

/* The buttons up to the next press after the window cannot have lower counts either. */
static void settle_window(join_search *self) {
    for (size_t end = self->settled + self->window; self->settled < self->part->length;
         self->settled++) {
        if (lo_vector_get(&self->counts, self->settled)) {
            if (self->settled >= end) {
                return;
            }
            flip_ends(self, self->settled);
        }
    }
}

static lightsout_status draw_graph(join_search *self, const lo_wiring *wiring) {
    size_t buttons = self->part->length;
    uint32_t ground = (uint32_t)wiring->lights;
    self->vertex_count = wiring->lights + 1;
    self->vertices = lo_alloc(self->vertex_count, sizeof *self->vertices);
    self->queue = lo_alloc(self->vertex_count, sizeof *self->queue);
    self->wrong = lo_alloc(self->vertex_count, sizeof *self->wrong);
    self->arcs = lo_alloc(buttons, 2 * sizeof *self->arcs);
    self->weights = lo_alloc(buttons, sizeof *self->weights);
    if (!self->vertices || !self->queue || !self->wrong || !self->arcs || !self->weights ||
        !lo_vector_init(&self->counts, buttons, 2)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    for (uint32_t button = 0; button < buttons; button++) {
        uint32_t ends[2] = {ground, ground};
        for (uint32_t w = wiring->starts[button]; w < wiring->starts[button + 1]; w++) {
            ends[w % 2] = wiring->wires[w].light;
        }
        for (uint32_t way = 0; way < 2; way++) {
            junction *from = &self->vertices[ends[way]];
            self->arcs[2 * button + way] = (button_arc){ends[1 - way], from->arcs};
            from->arcs = 2 * button + way + 1;
        }
        if (lo_vector_get(&self->part->offset, button)) {
            flip_ends(self, button);
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status start(join_search *self, lo_part *part, lo_attempt *attempt) {
    size_t cost_bits = 64 - (size_t)__builtin_clzll(lo_dearest(part) | 1);
    if (cost_bits >= LO_WEIGHT_BITS) {
        return lo_attempt_give_up(attempt);
    }
    size_t limit = part->search->control->settings->tuning.list_limit;
    self->part = part;
    self->window = lo_min(LO_WEIGHT_BITS - cost_bits, limit ? limit : SIZE_MAX);
    lo_wiring wiring;
    lightsout_status status = lo_wiring_init(&wiring, part);
    if (status == LIGHTSOUT_OK) {
        bool has_common_state = wiring.buttons > part->length;
        status = has_common_state ? lo_attempt_give_up(attempt) : draw_graph(self, &wiring);
    }
    lo_wiring_release(&wiring);
    return status;
}

lightsout_status lo_matching_attempt(lo_part *part, lo_attempt *attempt) {
    if (!attempt->state) {
        double seconds = part->offset.states == 2 ? lo_wiring_seconds(part) : HUGE_VAL;
        if (seconds == HUGE_VAL || lo_max_reach(part->search->puzzle) > 2) {
            return lo_attempt_give_up(attempt);
        }
        if (seconds > attempt->allowance) {
            return LIGHTSOUT_ERROR_LIMIT;
        }
        attempt->state = lo_alloc(1, sizeof(join_search));
        LO_TRY(attempt->state ? start(attempt->state, part, attempt) : LIGHTSOUT_ERROR_MEMORY);
    }
    join_search *self = attempt->state;
    lo_attempt_extend(attempt);
    while (!lo_part_is_settled(part)) {
        LO_TRY(join_wrong_lights(self, attempt));
        lo_part_offer(part, &self->counts);
        lo_part_raise_bound(part, lo_search_cost(part->search, &self->counts, part->costs));
        settle_window(self);
        part->proven = self->settled == part->length;
    }
    return LIGHTSOUT_OK;
}

void lo_matching_free(void *state) {
    join_search *self = state;
    lo_free(self->vertices);
    lo_free(self->queue);
    lo_free(self->wrong);
    lo_free(self->arcs);
    lo_free(self->weights);
    lo_vector_release(&self->counts);
    lo_free(self);
}
