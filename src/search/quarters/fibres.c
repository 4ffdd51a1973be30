/* Where the lists are too short for a leader, transforms its whole fibre: every solution that has
 * that choice. This needs no memory to speak of, so a proof can finish under any limit. */
#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "search/listing/walsh.h"
#include "search/quarters/state.h"

enum { UNIT_BITS = 22 };

typedef struct {
    lo_sink sink;
    lo_quarters *quarters;
    size_t index;
    int64_t target;
    lo_vector offset;
    lo_vector generators[LO_MAX_RANK];
    lightsout_status status;
} fibres;

/* The lowest score of a leader whose fibre is needed: it is unlisted, or its runner-up may be. */
static int64_t lowest_uncovered(const lo_quarters *quarters, size_t index, int64_t needed) {
    int64_t lowest = lo_share(needed, 4);
    if (lowest < quarters->lists[index].floor) {
        return lowest;
    }
    int64_t covered = INT64_MAX;
    for (size_t other = 0; other < LO_CLASSES; other++) {
        int64_t highest = needed - 3 * (quarters->lists[other].floor - 1) - 1;
        covered = other != index && highest < covered ? highest : covered;
    }
    return covered + 1 > lowest ? covered + 1 : lowest;
}

bool lo_fibres_are_many(const lo_quarters *quarters, int64_t target) {
    size_t count = 0;
    for (size_t index = 0; index < LO_CLASSES; index++) {
        const lo_list *list = &quarters->lists[index];
        int64_t lowest = lowest_uncovered(quarters, index, lo_needed_score(quarters, target));
        if (lowest < quarters->fibres_done[index]) {
            count += lowest < list->floor ? LO_CLASSES + 1
                                          : lo_list_count(list, lowest) -
                                                lo_list_count(list, quarters->fibres_done[index]);
        }
    }
    /* A fibre takes as long as a list does without symmetry. */
    return count > (quarters->symmetry.count > 0 ? 0 : LO_CLASSES);
}

static void offer(void *context, const lo_vector *solution, lo_vector *spare) {
    const lo_quarters *quarters = context;
    lo_symmetry_offer(&quarters->symmetry, quarters->part, solution, spare);
}

static void search_fibre(lo_sink *sink, uint64_t choice, int64_t score) {
    fibres *self = (fibres *)sink;
    lo_quarters *quarters = self->quarters;
    const lo_classes *classes = quarters->classes;
    if (score >= quarters->fibres_done[self->index] ||
        !lo_symmetry_leads(&quarters->symmetry, self->index, choice)) {
        return;
    }
    lo_point point = {0};
    lo_affine_point(&quarters->join.lifts[self->index], choice, &point);
    lo_vector_assign(&self->offset, &classes->part->offset);
    lo_classes_expand(classes, &point, &self->offset);
    lo_coset coset = {&self->offset, self->generators,
                      (unsigned)classes->nullity - classes->of[self->index].rank,
                      classes->part->costs};
    uint64_t name = lo_hash_add(lo_scramble(self->index + 1), choice);
    self->status = lo_walsh_search_coset(quarters->part, &coset, name, offer, quarters);
    sink->floor =
        self->status != LIGHTSOUT_OK
            ? INT64_MAX
            : lowest_uncovered(quarters, self->index, lo_needed_score(quarters, self->target));
}

static lightsout_status scan_for_leaders(fibres *self) {
    const lo_classes *classes = self->quarters->classes;
    lo_coset coset = lo_class_coset(&classes->of[self->index]);
    lo_scan scan;
    self->status = lo_scan_init(&scan, &coset, UNIT_BITS, classes->control);
    for (uint64_t unit = 0; self->status == LIGHTSOUT_OK && unit < scan.unit_count; unit++) {
        if (lo_should_stop(classes->control) || !lo_scan_unit(&scan, 0, unit, &self->sink, NULL)) {
            self->status = self->status == LIGHTSOUT_OK ? LIGHTSOUT_STOPPED : self->status;
        }
    }
    lo_scan_release(&scan);
    return self->status;
}

static lightsout_status search_class(fibres *self) {
    const lo_classes *classes = self->quarters->classes;
    const lo_class *quarter = &classes->of[self->index];
    const lo_list *list = &self->quarters->lists[self->index];
    bool made = lo_vector_init(&self->offset, classes->part->length, 2);
    for (size_t t = 0; made && quarter->rank + t < classes->nullity; t++) {
        made = lo_vector_init(&self->generators[t], classes->part->length, 2);
        if (made) {
            lo_classes_expand(classes, &quarter->basis[quarter->rank + t], &self->generators[t]);
        }
    }
    if (!made) {
        return lo_out_of_memory(classes->control->error);
    }
    /* The best leaders go first, since what they find spares the others. */
    for (size_t i = 0; i < list->count && list->entries[i].score >= self->sink.floor; i++) {
        search_fibre(&self->sink, list->entries[i].choice, list->entries[i].score);
    }
    LO_TRY(self->status);
    int64_t *done = &self->quarters->fibres_done[self->index];
    if (self->sink.floor < list->floor) {
        *done = *done < list->floor ? *done : list->floor;
        LO_TRY(scan_for_leaders(self));
    }
    *done = *done < self->sink.floor ? *done : self->sink.floor;
    return LIGHTSOUT_OK;
}

lightsout_status lo_search_fibres(lo_quarters *quarters, int64_t target) {
    for (size_t index = 0; index < LO_CLASSES; index++) {
        int64_t lowest = lowest_uncovered(quarters, index, lo_needed_score(quarters, target));
        if (lowest >= quarters->fibres_done[index] ||
            lowest > lo_list_top(&quarters->lists[index])) {
            continue;
        }
        fibres self = {
            .sink = {lowest, search_fibre}, .quarters = quarters, .index = index, .target = target};
        lightsout_status status = search_class(&self);
        lo_vector_release(&self.offset);
        for (size_t t = 0; t < LO_MAX_RANK; t++) {
            lo_vector_release(&self.generators[t]);
        }
        LO_TRY(status);
    }
    return LIGHTSOUT_OK;
}
