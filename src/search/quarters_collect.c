/* Makes a class's list: one transform, on threads, of as little of the class as symmetry allows. */
#include "base/error.h"
#include "base/memory.h"
#include "search/quarters_list.h"

enum { UNIT_BITS = 22, HELD = 256, ENTRIES_A_POLL = 1 << 18 };

typedef struct {
    const lo_symmetry *symmetry;
    size_t index;
    lo_flag flag;
    lo_scan scan;
    size_t limit;
    lo_mutex lock; /* for the rest */
    lo_list *list;
    uint64_t next_unit;
    lightsout_status status;
} collection;

typedef struct {
    lo_sink sink;
    collection *shared;
    const lo_affine *copies[LO_MAX_MOTIONS]; /* each sends this unit to a different other one */
    size_t copy_count;
    lo_entry held[HELD];
    size_t count;
} collector;

/* Trimming early never lifts the floor above where trimming the whole would put it. */
static lightsout_status append(collection *self, lo_entry entry) {
    lo_list *list = self->list;
    if (list->count > self->limit + self->limit / 8) {
        LO_TRY(lo_list_trim(list, self->limit, self->scan.control));
    }
    lo_entry *grown = lo_grow(list->entries, &list->capacity, list->count + 1, sizeof entry);
    if (!grown) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    list->entries = grown;
    list->entries[list->count] = entry;
    list->count += entry.score >= list->floor;
    return LIGHTSOUT_OK;
}

static void hand_in(collector *self) {
    collection *shared = self->shared;
    lo_lock(&shared->lock);
    for (size_t i = 0; i < self->count && shared->status == LIGHTSOUT_OK; i++) {
        shared->status = append(shared, self->held[i]);
    }
    self->count = 0;
    self->sink.floor = shared->status == LIGHTSOUT_OK ? shared->list->floor : INT64_MAX;
    lo_unlock(&shared->lock);
}

static void take(lo_sink *sink, uint64_t number, int64_t score) {
    collector *self = (collector *)sink;
    uint64_t choice = lo_flag_choice(&self->shared->flag, number);
    self->held[self->count++] = (lo_entry){choice, score};
    for (size_t i = 0; i < self->copy_count; i++) {
        self->held[self->count++] = (lo_entry){lo_affine_word(self->copies[i], choice), score};
    }
    if (self->count + LO_MAX_MOTIONS >= HELD) {
        hand_in(self);
    }
}

/* False where the unit is the image of an earlier one, which then lists its choices too. */
static bool plan_copies(collector *self, uint64_t unit) {
    const collection *shared = self->shared;
    uint64_t choice = lo_flag_choice(&shared->flag, unit << shared->scan.unit_bits);
    uint64_t images[LO_MAX_MOTIONS];
    self->copy_count = 0;
    for (size_t m = 0; m < shared->symmetry->count; m++) {
        const lo_motion *motion = &shared->symmetry->motions[m];
        if (motion->classes[shared->index] != shared->index) {
            continue;
        }
        const lo_affine *map = &motion->choices[shared->index];
        uint64_t image =
            lo_flag_number(&shared->flag, lo_affine_word(map, choice)) >> shared->scan.unit_bits;
        if (image < unit) {
            return false;
        }
        bool fresh = image != unit;
        for (size_t i = 0; i < self->copy_count; i++) {
            fresh = fresh && images[i] != image;
        }
        if (fresh) {
            images[self->copy_count] = image;
            self->copies[self->copy_count++] = map;
        }
    }
    return true;
}

static bool claim(collection *shared, bool going, uint64_t *unit) {
    lo_lock(&shared->lock);
    if (!going && shared->status == LIGHTSOUT_OK) {
        shared->status = LIGHTSOUT_STOPPED;
    }
    *unit = shared->next_unit++;
    going = shared->status == LIGHTSOUT_OK && *unit < shared->scan.unit_count;
    lo_unlock(&shared->lock);
    return going;
}

static void work(void *context, unsigned worker) {
    collection *shared = context;
    const lo_scan *scan = &shared->scan;
    collector self = {.sink.take = take, .shared = shared};
    hand_in(&self);
    bool going = true;
    for (uint64_t unit = 0; claim(shared, going && !lo_should_stop(scan->control), &unit);) {
        if (plan_copies(&self, unit)) {
            going = lo_scan_unit(scan, worker, unit, &self.sink, NULL);
            hand_in(&self);
        }
        if (worker == 0) {
            double done = (double)unit / (double)scan->unit_count;
            lo_report(scan->control, ((double)shared->index + done) / LO_CLASSES);
        }
    }
}

static lightsout_status start_scan(collection *self, const lo_classes *classes, unsigned bits) {
    const lo_class *quarter = &classes->of[self->index];
    lo_flag_init(&self->flag, self->symmetry, self->index, quarter->rank);
    lo_vector generators[LO_MAX_RANK] = {0};
    lo_coset coset = lo_class_coset(quarter);
    bool made = true;
    for (unsigned t = 0; made && t < bits; t++) {
        made = lo_vector_init(&generators[t], quarter->length, 2);
        if (made) {
            lo_coset_member(&coset, self->flag.basis[t], &generators[t]);
            lo_vector_add(&generators[t], &quarter->offset, 1);
        }
    }
    coset = (lo_coset){&quarter->offset, generators, bits, quarter->costs};
    /* Tests cut small classes into many units too. */
    unsigned unit_bits = classes->control->settings->tuning.list_limit ? bits * 2 / 3 : UNIT_BITS;
    lightsout_status status =
        made ? lo_scan_init(&self->scan, &coset, (unsigned)lo_min(unit_bits, UNIT_BITS),
                            classes->control)
             : LIGHTSOUT_ERROR_MEMORY;
    for (unsigned t = 0; t < bits; t++) {
        lo_vector_release(&generators[t]);
    }
    return status;
}

static lightsout_status scan_class(lo_list *list, size_t index, const lo_classes *classes,
                                   const lo_symmetry *symmetry, lo_list_request request) {
    *list = (lo_list){.floor = request.floor};
    collection self = {.symmetry = symmetry, .index = index, .limit = request.limit, .list = list};
    self.status =
        start_scan(&self, classes, (unsigned)lo_min(request.bits, classes->of[index].rank));
    if (self.status == LIGHTSOUT_OK) {
        lo_mutex_init(&self.lock);
        lo_parallel(self.scan.workers, work, &self);
        lo_mutex_release(&self.lock);
    }
    lo_scan_release(&self.scan);
    return self.status;
}

static lightsout_status copy_image(lo_list *list, const lo_list *source, const lo_affine *map,
                                   lo_control *control) {
    *list = (lo_list){lo_alloc_aligned(source->count, sizeof *list->entries), source->count,
                      source->count, source->floor};
    if (!list->entries) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    for (size_t i = 0; i < list->count; i++) {
        if (i % ENTRIES_A_POLL == 0 && lo_should_stop(control)) {
            return LIGHTSOUT_STOPPED;
        }
        lo_entry entry = source->entries[i];
        list->entries[i] = (lo_entry){lo_affine_word(map, entry.choice), entry.score};
    }
    return LIGHTSOUT_OK;
}

static lightsout_status fill(lo_list *lists, size_t index, const lo_classes *classes,
                             const lo_symmetry *symmetry, lo_list_request request) {
    for (size_t m = 0; m < symmetry->count; m++) {
        const lo_motion *motion = &symmetry->motions[m];
        for (size_t source = 0; source < index; source++) {
            if (motion->classes[source] == index) {
                return copy_image(&lists[index], &lists[source], &motion->choices[source],
                                  classes->control);
            }
        }
    }
    return scan_class(&lists[index], index, classes, symmetry, request);
}

lightsout_status lo_list_build(lo_list *lists, size_t index, const lo_classes *classes,
                               const lo_symmetry *symmetry, lo_list_request request) {
    lightsout_status status = fill(lists, index, classes, symmetry, request);
    if (status == LIGHTSOUT_OK) {
        status = lo_list_trim(&lists[index], request.limit, classes->control);
    }
    return status == LIGHTSOUT_ERROR_MEMORY ? lo_out_of_memory(classes->control->error) : status;
}
