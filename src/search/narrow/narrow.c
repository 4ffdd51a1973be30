/* Buttons and lights are the vertices of a graph whose edges are the wires. Each wire starts as a
 * cluster. Vertices are eliminated in turn, and the clusters that hold one then merge into one. A
 * cluster keeps only the boundary values that can occur: on a tree, about as many as there are
 * states. */
#include "search/narrow/narrow.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/narrow/cluster.h"
#include "search/span/members.h"
#include "search/span/prices.h"

#include <math.h>

enum {
    MAX_ROWS = 1 << 21,
    MAX_OPEN = 48,      /* past this, MAX_ROWS would be passed anyway */
    PROMISING_BITS = 24 /* a wider cut gets through only where few of its states occur */
};

/* A wire waits as a number, since a cluster takes a row for every state. */
typedef struct {
    uint32_t button;
    uint32_t next; /* plus 1 */
} waiting_wire;

/* What is to be merged at one turn. */
typedef struct {
    lo_cluster *clusters;
    uint32_t wires; /* the first, plus 1 */
} bucket;

typedef struct {
    lo_part *part;
    lo_wiring wiring;
    lo_clusters all;
    unsigned rank_bits;
    uint32_t *turns;
    uint32_t *degrees;
    uint32_t *generator_of; /* by button: the generator whose pivot it is, plus 1 */
    waiting_wire *wires;
    bucket *buckets;
    bool planned;
    size_t widest; /* cut in the plan */
    size_t turn;
} lo_narrow;

static size_t rank_place(const lo_narrow *self, size_t generator, unsigned *shift) {
    unsigned per_word = 64 / self->rank_bits;
    *shift = (per_word - 1 - (unsigned)(generator % per_word)) * self->rank_bits;
    return generator / per_word;
}

/* A button's first wire carries its cost and its rank. */
static lightsout_status wire_cluster(lo_narrow *self, uint32_t number, lo_cluster **made) {
    const lo_wiring *wiring = self->all.wiring;
    const lo_packing *packing = &self->all.packing;
    uint32_t button = self->wires[number].button;
    lo_wire wire = wiring->wires[number];
    uint32_t light = (uint32_t)wiring->buttons + wire.light;
    bool carries = number == wiring->starts[button] && button < self->part->length;
    bool light_open = self->degrees[light] > 1;
    lo_cluster shape = {.width = 1U + light_open};
    unsigned shift = 0;
    if (carries && self->generator_of[button]) {
        shape.rank_first = rank_place(self, self->generator_of[button] - 1, &shift);
        shape.rank_end = shape.rank_first + 1;
    }
    uint8_t counts[LO_MAX_STATES];
    uint8_t steps[LO_MAX_STATES];
    for (unsigned count = 0, step = 0; count < packing->states; count++) {
        if (light_open || step == wiring->needed[wire.light]) {
            counts[shape.row_count] = (uint8_t)count;
            steps[shape.row_count++] = (uint8_t)(light_open ? step : 0);
        }
        step += wire.steps;
        step -= step >= packing->states ? packing->states : 0;
    }
    LO_TRY(lo_cluster_new(&self->all, &shape, made));
    lo_cluster *cluster = *made;
    cluster->borders[0] = (lo_border){button, self->degrees[button] - 1};
    if (light_open) {
        cluster->borders[1] = (lo_border){light, self->degrees[light] - 1};
    }
    lo_prices prices = lo_part_prices(self->part);
    for (size_t i = 0; i < shape.row_count; i++) {
        uint64_t *row = cluster->rows + i * lo_row_words(cluster);
        row[LO_ROW_KEY] = counts[i] | (uint64_t)steps[i] << packing->bits;
        row[LO_ROW_COST] = carries ? lo_price(&prices, button, counts[i]) : 0;
        if (shape.rank_end) {
            row[LO_ROW_RANK] = (uint64_t)counts[i] << shift;
        }
    }
    return LIGHTSOUT_OK;
}

static unsigned new_borders(const lo_cluster *held, const lo_cluster *added) {
    unsigned count = 0;
    for (unsigned i = 0, k = 0; i < added->width; i++) {
        while (k < held->width && held->borders[k].vertex < added->borders[i].vertex) {
            k++;
        }
        count += k == held->width || held->borders[k].vertex != added->borders[i].vertex;
    }
    return count;
}

/* Merges the cluster that `link` points to into the first of the list. */
static lightsout_status absorb(lo_narrow *self, lo_cluster **list, lo_cluster **link) {
    lo_cluster *held = *list;
    lo_cluster *added = *link;
    lo_cluster *merged = NULL;
    bool small_first = held->row_count < added->row_count;
    LO_TRY(lo_cluster_merge(&self->all, small_first ? added : held, small_first ? held : added,
                            &merged));
    *link = added->next;
    merged->next = held->next;
    *list = merged;
    lo_cluster_free(&self->all, held);
    lo_cluster_free(&self->all, added);
    return LIGHTSOUT_OK;
}

/* Those that bring no new border go first, which keeps the tables on the way small. */
static lightsout_status merge_list(lo_narrow *self, lo_cluster **list) {
    while ((*list)->next) {
        lo_cluster *before = NULL; /* NULL stands for the first, which moves as it grows */
        for (lo_cluster *added = (*list)->next; added; added = (before ? before : *list)->next) {
            if (new_borders(*list, added) == 0) {
                LO_TRY(absorb(self, list, &(before ? before : *list)->next));
            } else {
                before = added;
            }
        }
        if ((*list)->next) {
            LO_TRY(absorb(self, list, &(*list)->next));
        }
    }
    return LIGHTSOUT_OK;
}

/* Hands a merged cluster to the next of its borders. With none, its one row has retired whole. */
static void pass_on(lo_narrow *self, lo_cluster *cluster) {
    if (cluster->width == 0) {
        lo_cluster_free(&self->all, cluster);
        return;
    }
    uint32_t turn = UINT32_MAX;
    for (unsigned i = 0; i < cluster->width; i++) {
        turn = (uint32_t)lo_min(turn, self->turns[cluster->borders[i].vertex]);
    }
    cluster->next = self->buckets[turn].clusters;
    self->buckets[turn].clusters = cluster;
}

/* Where the allowance runs out, this can be called again. */
static lightsout_status take_turn(lo_narrow *self, bucket *now) {
    lo_cluster **end = &now->clusters;
    while (*end) {
        end = &(*end)->next;
    }
    /* Only a merge closes borders, so a lone wire gets an empty partner. */
    if (!now->clusters && now->wires && !self->wires[now->wires - 1].next) {
        LO_TRY(lo_cluster_new(&self->all, &(lo_cluster){.row_count = 1}, end));
        end = &(*end)->next;
    }
    for (; now->wires; now->wires = self->wires[now->wires - 1].next) {
        LO_TRY(wire_cluster(self, now->wires - 1, end));
        end = &(*end)->next;
    }
    if (now->clusters) {
        LO_TRY(merge_list(self, &now->clusters));
        pass_on(self, now->clusters);
        now->clusters = NULL;
    }
    return LIGHTSOUT_OK;
}

static lightsout_status offer_rank(const lo_narrow *self) {
    const lo_span *kernel = &self->part->kernel;
    lo_vector solution;
    if (!lo_vector_clone(&solution, &self->part->offset)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    bool stopped = false;
    for (size_t j = 0; j < kernel->count && !stopped; j++) {
        unsigned shift = 0;
        size_t word = rank_place(self, j, &shift);
        lo_steer(&solution, kernel, j,
                 (unsigned)(self->all.rank[word] >> shift) & ((1U << self->rank_bits) - 1));
        stopped = j % 64 == 63 && lo_should_stop(self->part->search->control);
    }
    lo_part_offer(self->part, &solution);
    lo_vector_release(&solution);
    return stopped ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK;
}

static lightsout_status plan(lo_narrow *self) {
    const lo_wiring *wiring = self->all.wiring;
    unsigned width = (unsigned)lo_min(self->all.packing.per_word, MAX_OPEN);
    LO_TRY(lo_plan_elimination(wiring, width, self->all.attempt, self->turns, &self->widest));
    for (size_t j = 0; j < self->part->kernel.count; j++) {
        self->generator_of[self->part->kernel.pivots[j]] = (uint32_t)j + 1;
    }
    for (uint32_t b = 0; b < wiring->buttons; b++) {
        for (uint32_t w = wiring->starts[b]; w < wiring->starts[b + 1]; w++) {
            size_t light = wiring->buttons + wiring->wires[w].light;
            bucket *first = &self->buckets[lo_min(self->turns[b], self->turns[light])];
            self->wires[w] = (waiting_wire){b, first->wires};
            first->wires = w + 1;
            self->degrees[b]++;
            self->degrees[light]++;
        }
    }
    self->planned = true;
    return LIGHTSOUT_OK;
}

static lightsout_status start(lo_narrow *self, lo_part *part) {
    const lo_wiring *wiring = &self->wiring;
    LO_TRY(lo_wiring_init(&self->wiring, part));
    LO_TRY(lo_bound_by_lights(part, wiring));
    size_t vertices = wiring->buttons + wiring->lights;
    size_t limit = part->search->control->settings->tuning.list_limit;
    self->part = part;
    self->rank_bits = 32 - (unsigned)__builtin_clz(part->offset.states - 1);
    self->turns = lo_alloc(vertices, sizeof *self->turns);
    self->degrees = lo_alloc(vertices, sizeof *self->degrees);
    self->generator_of = lo_alloc(part->length, sizeof *self->generator_of);
    self->wires = lo_alloc(wiring->starts[wiring->buttons], sizeof *self->wires);
    self->buckets = lo_alloc(vertices, sizeof *self->buckets);
    self->all = (lo_clusters){
        .wiring = wiring,
        .degrees = self->degrees,
        .packing = lo_packing_for(part->offset.states),
        .max_rows = limit ? limit : MAX_ROWS,
        .rank = lo_alloc(part->kernel.count, sizeof *self->all.rank),
        .matches = {.words = 1},
        .results = {.words = 1},
    };
    bool made = self->turns && self->degrees && self->generator_of && self->wires &&
                self->buckets && self->all.rank;
    return made ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY;
}

lightsout_status lo_narrow_attempt(lo_part *part, lo_attempt *attempt) {
    if (!attempt->state) {
        double seconds = lo_wiring_seconds(part);
        if (seconds > 2 * attempt->allowance) {
            return seconds == HUGE_VAL ? lo_attempt_give_up(attempt) : LIGHTSOUT_ERROR_LIMIT;
        }
        attempt->state = lo_alloc(1, sizeof(lo_narrow));
        LO_TRY(attempt->state ? start(attempt->state, part) : LIGHTSOUT_ERROR_MEMORY);
        attempt->until = lo_now() + attempt->allowance;
    }
    lo_narrow *self = attempt->state;
    const lo_wiring *wiring = &self->wiring;
    self->all.attempt = attempt;
    self->all.ceiling = lo_part_best_cost(part);
    if (!self->planned) {
        LO_TRY(plan(self));
    }
    if (self->widest * self->rank_bits <= PROMISING_BITS) {
        lo_attempt_extend(attempt);
    }
    for (; self->turn < wiring->buttons + wiring->lights; self->turn++) {
        LO_TRY(take_turn(self, &self->buckets[self->turn]));
    }
    LO_TRY(offer_rank(self));
    part->proven = true;
    return LIGHTSOUT_OK;
}

void lo_narrow_free(void *state) {
    lo_narrow *narrow = state;
    const lo_wiring *wiring = &narrow->wiring;
    for (size_t turn = 0; narrow->planned && turn < wiring->buttons + wiring->lights; turn++) {
        for (lo_cluster *next = narrow->buckets[turn].clusters; next;) {
            lo_cluster *cluster = next;
            next = cluster->next;
            lo_cluster_free(&narrow->all, cluster);
        }
    }
    lo_clusters_release(&narrow->all);
    lo_wiring_release(&narrow->wiring);
    lo_free(narrow->turns);
    lo_free(narrow->degrees);
    lo_free(narrow->generator_of);
    lo_free(narrow->wires);
    lo_free(narrow->buckets);
    lo_free(narrow);
}
