/* The minimum-degree heuristic: eliminating a vertex joins its neighbours to each other. On a tree
 * this takes the leaves first. */
#include "search/narrow/elimination.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/span/keys.h"

#include <string.h>

/* Lists of vertices, all in one pool. Link 0 ends a list. */
typedef struct {
    uint32_t vertex;
    uint32_t next;
} link;

typedef struct {
    uint32_t neighbours;
    uint32_t degree;
    bool is_hub;
} vertex;

typedef struct {
    unsigned width;
    size_t widest;
    uint32_t *turns;
    vertex *vertices;
    lo_key_set edges;
    link *links;
    size_t link_count;
    size_t link_capacity;
    uint32_t waiting[LO_MAX_WIDTH]; /* by place_of; stale entries are skipped */
} planner;

static const uint32_t OPEN = UINT32_MAX;
static const size_t MAX_LINKS = (size_t)1 << 24;

static bool push(planner *self, uint32_t *list, uint32_t pushed) {
    link *links = lo_grow(self->links, &self->link_capacity, self->link_count + 2, sizeof *links);
    if (links) {
        self->links = links;
        links[++self->link_count] = (link){pushed, *list};
        *list = (uint32_t)self->link_count;
    }
    return links != NULL;
}

static bool join(planner *self, uint32_t left, uint32_t right) {
    uint64_t edge = (uint64_t)lo_min(left, right) << 32 | lo_max(left, right);
    size_t known = self->edges.count;
    uint32_t number = lo_keys_add(&self->edges, &edge);
    if (number != known) {
        return number != LO_NO_KEY;
    }
    self->vertices[left].degree++;
    self->vertices[right].degree++;
    return push(self, &self->vertices[left].neighbours, right) &&
           push(self, &self->vertices[right].neighbours, left);
}

/* A hub lets its last branches go first, since its own rows are long by then. */
static size_t place_of(const planner *self, const vertex *waiting) {
    return waiting->degree + (size_t)(waiting->is_hub && waiting->degree + 1 < self->width);
}

static bool enqueue(planner *self, uint32_t queued) {
    vertex *waiting = &self->vertices[queued];
    if (waiting->degree >= self->width) {
        waiting->is_hub = true;
        return true;
    }
    return push(self, &self->waiting[place_of(self, waiting)], queued);
}

static uint32_t next_vertex(planner *self) {
    for (unsigned place = 0; place < self->width; place++) {
        while (self->waiting[place]) {
            link top = self->links[self->waiting[place]];
            self->waiting[place] = top.next;
            if (self->turns[top.vertex] == OPEN &&
                place_of(self, &self->vertices[top.vertex]) == place) {
                return top.vertex;
            }
        }
    }
    return OPEN;
}

static bool settle(planner *self, uint32_t settled) {
    uint32_t around[LO_MAX_WIDTH];
    size_t count = 0;
    for (uint32_t at = self->vertices[settled].neighbours; at; at = self->links[at].next) {
        if (self->turns[self->links[at].vertex] == OPEN) {
            around[count++] = self->links[at].vertex;
        }
    }
    bool made = true;
    for (size_t i = 0; i < count; i++) {
        self->vertices[around[i]].degree--;
        for (size_t k = i + 1; k < count; k++) {
            made = made && join(self, around[i], around[k]);
        }
        made = made && enqueue(self, around[i]);
    }
    return made;
}

static lightsout_status plan(planner *self, const lo_wiring *wiring, lo_attempt *attempt) {
    uint32_t buttons = (uint32_t)wiring->buttons;
    uint32_t count = buttons + (uint32_t)wiring->lights;
    for (uint32_t b = 0; b < buttons; b++) {
        for (size_t w = wiring->starts[b]; w < wiring->starts[b + 1]; w++) {
            if (!join(self, b, buttons + wiring->wires[w].light)) {
                return LIGHTSOUT_ERROR_MEMORY;
            }
            LO_TRY(self->link_count < MAX_LINKS ? lo_attempt_spend(attempt, 1)
                                                : lo_attempt_give_up(attempt));
        }
    }
    memset(self->turns, 0xFF, count * sizeof *self->turns);
    for (uint32_t v = 0; v < count; v++) {
        if (!enqueue(self, v)) {
            return LIGHTSOUT_ERROR_MEMORY;
        }
    }
    for (uint32_t turn = 0; turn < count; turn++) {
        uint32_t next = next_vertex(self);
        if (next == OPEN || self->link_count >= MAX_LINKS) {
            return lo_attempt_give_up(attempt);
        }
        self->turns[next] = turn;
        if (!settle(self, next)) {
            return LIGHTSOUT_ERROR_MEMORY;
        }
        size_t degree = self->vertices[next].degree;
        self->widest = lo_max(self->widest, degree);
        LO_TRY(lo_attempt_spend(attempt, 1 + degree * degree / 2));
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_plan_elimination(const lo_wiring *wiring, unsigned width, lo_attempt *attempt,
                                     uint32_t *turns, size_t *widest) {
    planner self = {
        .width = width,
        .vertices = lo_alloc(wiring->buttons + wiring->lights, sizeof *self.vertices),
        .edges = {.words = 1},
    };
    self.turns = turns;
    lightsout_status status = self.vertices ? plan(&self, wiring, attempt) : LIGHTSOUT_ERROR_MEMORY;
    *widest = self.widest;
    lo_keys_release(&self.edges);
    lo_free(self.vertices);
    lo_free(self.links);
    return status;
}
