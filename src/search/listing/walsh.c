#include "search/listing/walsh.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/run/units.h"

#include <math.h>

enum { UNIT_BITS = 23, VECTORS_A_WORKER = 2 };

typedef struct {
    lo_part *part;
    const lo_coset *coset;
    lo_offer_fn offer; /* NULL where the lowest choice among ties is also the first solution */
    void *context;
    int64_t total_cost;
    lo_scan scan;
    lo_vector *vectors;
} walk;

typedef struct {
    lo_sink sink;
    const walk *shared;
    lo_vector *vectors;
    bool found;
    uint64_t choice;
    int64_t score;
} finder;

static int64_t best_score(const walk *self) {
    return self->total_cost - 2 * (int64_t)lo_part_best_cost(self->part);
}

static void keep_first(lo_sink *sink, uint64_t choice, int64_t score) {
    finder *self = (finder *)sink;
    if (!self->found || score > self->score || choice < self->choice) {
        self->found = true;
        self->choice = choice;
        self->score = sink->floor = score;
    }
}

/* Later blocks hold later solutions, so their ties are of no use, however many they are. */
static void refuse_ties(lo_sink *sink) {
    finder *self = (finder *)sink;
    if (self->found) {
        sink->floor = self->score + 1;
    }
}

static void pass_on(lo_sink *sink, uint64_t choice, int64_t score) {
    finder *self = (finder *)sink;
    const walk *shared = self->shared;
    sink->floor = score;
    lo_coset_member(shared->coset, choice, &self->vectors[0]);
    shared->offer(shared->context, &self->vectors[0], &self->vectors[1]);
}

static lightsout_status run_unit(void *context, unsigned worker, uint64_t unit) {
    const walk *self = context;
    finder best = {.sink = {best_score(self), self->offer ? pass_on : keep_first},
                   .shared = self,
                   .vectors = self->vectors + worker * VECTORS_A_WORKER};
    bool whole = lo_scan_unit(&self->scan, worker, unit, &best.sink, refuse_ties);
    if (best.found) {
        lo_coset_member(self->coset, best.choice, best.vectors);
        lo_part_offer(self->part, best.vectors);
    }
    return whole ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED;
}

static lightsout_status run_stage(walk *self, uint64_t name) {
    size_t count = (size_t)self->scan.workers * VECTORS_A_WORKER;
    self->vectors = lo_alloc(count, sizeof *self->vectors);
    bool made = self->vectors != NULL;
    for (size_t i = 0; made && i < count; i++) {
        made = lo_vector_init(&self->vectors[i], self->part->length, 2);
    }
    lo_stage stage = {"walsh", name, self->scan.unit_count, self->scan.workers, run_unit, self};
    lightsout_status status =
        made ? lo_part_run(self->part, &stage) : lo_out_of_memory(self->scan.control->error);
    for (size_t i = 0; self->vectors && i < count; i++) {
        lo_vector_release(&self->vectors[i]);
    }
    lo_free(self->vectors);
    return status;
}

lightsout_status lo_walsh_search_coset(lo_part *part, const lo_coset *coset, uint64_t name,
                                       lo_offer_fn offer, void *context) {
    walk self = {.part = part, .coset = coset, .offer = offer, .context = context};
    self.total_cost = lo_total_cost(part->costs, part->length);
    lightsout_status status = lo_scan_init(&self.scan, coset, UNIT_BITS, part->search->control);
    if (status == LIGHTSOUT_OK) {
        status = run_stage(&self, name);
    }
    lo_scan_release(&self.scan);
    return status;
}

static bool applies(const lo_part *part) {
    return part->offset.states == 2 && !part->search->tariff.barred &&
           part->kernel.count <= LO_MAX_RANK;
}

double lo_walsh_estimate(const lo_part *part) {
    return applies(part) ? lo_scan_seconds((unsigned)part->kernel.count, part->length,
                                           lo_total_cost(part->costs, part->length))
                         : HUGE_VAL;
}

/* Two solutions first differ at a pivot. The offset is 0 at the pivots, so with the first
 * generator as the highest bit, the order of the choices is the order of the tie rule. */
lightsout_status lo_walsh_search(lo_part *part) {
    if (!applies(part)) {
        return LIGHTSOUT_OK;
    }
    const lo_span *kernel = &part->kernel;
    lo_vector reversed[LO_MAX_RANK];
    for (size_t j = 0; j < kernel->count; j++) {
        reversed[kernel->count - 1 - j] = kernel->generators[j];
    }
    lo_coset coset = {&part->offset, reversed, (unsigned)kernel->count, part->costs};
    lightsout_status status = lo_walsh_search_coset(part, &coset, UNIT_BITS, NULL, NULL);
    part->proven = part->proven || status == LIGHTSOUT_OK;
    return status;
}
