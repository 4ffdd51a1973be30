/* Makes a class's list: one transform, of as little of the class as symmetry allows. Where there is
 * a journal, each unit notes its finds there, so that a resumed search or another machine can list
 * them without the transform. */
#include "search/quarters/build.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "search/quarters/collect.h"
#include "search/run/journal.h"
#include "search/run/units.h"

enum {
    RUN_BITS = 22,
    NOTED_UNIT_BITS = 10, /* a big class has 2^this units with notes */
    PLACE_BITS = 32,
    ENTRIES_A_POLL = 1 << 18
};

/* A unit's notes: its floor, the number of its finds, and their places in it, two to a word. */
enum { NOTE_FLOOR, NOTE_COUNT, NOTE_PLACES };

typedef struct {
    const lo_join *join;
    lo_collection collection;
    uint64_t name;
    unsigned unit_bits;
    lo_ranges done_here; /* under the search's lock */
} listing;

typedef struct {
    lo_sink sink;
    lo_collector collector;
    uint64_t first;
    uint64_t *notes; /* NULL where none are kept */
    size_t capacity;
    size_t count;
    bool failed;
} finder;

static size_t note_count(uint64_t finds) {
    return NOTE_PLACES + (size_t)((finds + 1) / 2);
}

static void note(finder *self, uint64_t place) {
    size_t words = note_count(self->count + 1);
    uint64_t *notes = lo_grow(self->notes, &self->capacity, words, sizeof *notes);
    if (!notes) {
        self->failed = true;
        return;
    }
    notes[words - 1] = self->count++ % 2 ? notes[words - 1] | place << PLACE_BITS : place;
    self->notes = notes;
}

static void take(lo_sink *sink, uint64_t number, int64_t score) {
    finder *self = (finder *)sink;
    lo_collector_add(&self->collector, number, score);
    sink->floor = self->collector.floor;
    if (self->notes) {
        note(self, number - self->first);
    }
}

static lightsout_status scan_runs(const listing *self, finder *own, unsigned worker) {
    const lo_scan *scan = &self->collection.scan;
    uint64_t first = own->first >> scan->unit_bits;
    for (uint64_t done = 0; done >> (self->unit_bits - scan->unit_bits) == 0; done++) {
        if (lo_collector_start_run(&own->collector, first + done)) {
            LO_TRY(lo_collector_flush(&own->collector, INT64_MIN));
            own->sink.floor = own->collector.floor;
            if (!lo_scan_unit(scan, worker, first + done, &own->sink, NULL)) {
                return LIGHTSOUT_STOPPED;
            }
        }
    }
    return own->failed ? LIGHTSOUT_ERROR_MEMORY : lo_collector_flush(&own->collector, INT64_MIN);
}

/* The caller holds the search's lock, or is the only thread. */
static lo_record *record_of(const listing *self, uint64_t unit) {
    const lo_part *part = self->join->part;
    return lo_journal_record(part->search->journal, part->fingerprint,
                             lo_hash_add(self->name, unit));
}

static lightsout_status file_notes(listing *self, const finder *own, uint64_t unit) {
    lo_search *search = self->join->part->search;
    own->notes[NOTE_FLOOR] = (uint64_t)own->collector.floor;
    own->notes[NOTE_COUNT] = own->count;
    lo_lock(&search->lock);
    lo_record *record = record_of(self, unit);
    if (record && !record->notes) {
        record->notes = lo_duplicate(own->notes, note_count(own->count), sizeof *own->notes);
        record->note_count = record->notes ? note_count(own->count) : 0;
    }
    bool filed =
        record && record->notes && lo_ranges_add(&self->done_here, (lo_range){unit, unit + 1});
    lo_unlock(&search->lock);
    return filed ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY;
}

static lightsout_status run_unit(void *context, unsigned worker, uint64_t unit) {
    listing *self = context;
    finder own = {
        .sink.take = take, .collector.shared = &self->collection, .first = unit << self->unit_bits};
    if (self->join->part->search->journal &&
        !(own.notes = lo_grow(NULL, &own.capacity, NOTE_PLACES, sizeof *own.notes))) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    lightsout_status status = scan_runs(self, &own, worker);
    if (status == LIGHTSOUT_OK && own.notes) {
        status = file_notes(self, &own, unit);
    }
    lo_free(own.notes);
    return status;
}

static lightsout_status replay_unit(listing *self, uint64_t unit) {
    const lo_record *record = record_of(self, unit);
    if (!record || record->note_count < NOTE_PLACES || record->notes[NOTE_COUNT] >> 40 ||
        record->note_count != note_count(record->notes[NOTE_COUNT])) {
        return run_unit(self, 0, unit);
    }
    lo_collection *shared = &self->collection;
    lo_collector collector = {.shared = shared};
    uint64_t run = UINT64_MAX;
    for (size_t i = 0; i < record->notes[NOTE_COUNT]; i++) {
        if (i % (ENTRIES_A_POLL / 8) == 0 && lo_should_stop(shared->scan.control)) {
            return LIGHTSOUT_STOPPED;
        }
        uint64_t place = record->notes[NOTE_PLACES + i / 2] >> i % 2 * PLACE_BITS;
        uint64_t number = unit << self->unit_bits | place % ((uint64_t)1 << self->unit_bits);
        if (run != number >> shared->scan.unit_bits) {
            run = number >> shared->scan.unit_bits;
            lo_collector_start_run(&collector, run);
        }
        lo_collector_add(
            &collector, number,
            lo_join_score(self->join, shared->index, lo_flag_choice(&shared->flag, number)));
    }
    return lo_collector_flush(&collector, (int64_t)record->notes[NOTE_FLOOR]);
}

static lightsout_status run_units(listing *self, unsigned bits) {
    lo_part *part = self->join->part;
    const lo_scan *scan = &self->collection.scan;
    self->unit_bits = scan->unit_bits;
    unsigned count_bits = (unsigned)lo_min(bits / 4, NOTED_UNIT_BITS);
    if (part->search->journal && bits > scan->unit_bits + count_bits) {
        self->unit_bits = (unsigned)lo_min(bits - count_bits, PLACE_BITS);
    }
    self->name = lo_hash_add(self->name, self->unit_bits);
    uint64_t count = (uint64_t)1 << (bits - self->unit_bits);
    LO_TRY(
        lo_part_run(part, &(lo_stage){"list", self->name, count, scan->workers, run_unit, self}));
    for (uint64_t unit = 0; part->search->journal && unit < count; unit++) {
        if (lo_ranges_gap(&self->done_here, unit, count).begin == unit) {
            LO_TRY(replay_unit(self, unit));
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status start_scan(lo_collection *self, const lo_classes *classes, unsigned bits) {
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
    /* Tests cut small classes into many runs too. */
    unsigned run_bits = classes->control->settings->tuning.list_limit ? bits * 2 / 3 : RUN_BITS;
    lightsout_status status =
        made ? lo_scan_init(&self->scan, &coset, (unsigned)lo_min(run_bits, RUN_BITS),
                            classes->control)
             : LIGHTSOUT_ERROR_MEMORY;
    for (unsigned t = 0; t < bits; t++) {
        lo_vector_release(&generators[t]);
    }
    return status;
}

static lightsout_status scan_class(lo_list *list, size_t index, const lo_join *join,
                                   lo_list_request request) {
    *list = (lo_list){.floor = request.floor};
    unsigned bits = (unsigned)lo_min(request.bits, join->classes->of[index].rank);
    uint64_t facts[] = {index, bits, (uint64_t)request.floor, request.limit, join->symmetry->count};
    listing self = {
        .join = join,
        .collection = {
            .symmetry = join->symmetry, .index = index, .limit = request.limit, .list = list}};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
        self.name = lo_hash_add(self.name, facts[i]);
    }
    lo_mutex_init(&self.collection.lock);
    lightsout_status status = start_scan(&self.collection, join->classes, bits);
    if (status == LIGHTSOUT_OK) {
        status = run_units(&self, bits);
    }
    lo_mutex_release(&self.collection.lock);
    lo_scan_release(&self.collection.scan);
    lo_ranges_release(&self.done_here);
    return status;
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

static lightsout_status fill(lo_list *lists, size_t index, const lo_join *join,
                             lo_list_request request) {
    for (size_t m = 0; m < join->symmetry->count; m++) {
        const lo_motion *motion = &join->symmetry->motions[m];
        for (size_t source = 0; source < index; source++) {
            if (motion->classes[source] == index) {
                return copy_image(&lists[index], &lists[source], &motion->choices[source],
                                  join->classes->control);
            }
        }
    }
    return scan_class(&lists[index], index, join, request);
}

lightsout_status lo_list_build(lo_list *lists, size_t index, const lo_join *join,
                               lo_list_request request) {
    lo_control *control = join->classes->control;
    lightsout_status status = fill(lists, index, join, request);
    if (status == LIGHTSOUT_OK) {
        status = lo_list_trim(&lists[index], request.limit, control);
    }
    return status == LIGHTSOUT_ERROR_MEMORY ? lo_out_of_memory(control->error) : status;
}
