/* Tries each leader with each possible runner-up. Nearly all pairs are turned away by one or two
 * probes of a filter, because the solution's next class would have to be listed too. */
#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "search/quarters/state.h"
#include "search/run/units.h"

#include <string.h>

enum {
    BATCH = 256, /* leaders that share the work of sorting the runners-up by slice */
    MAX_LEADERS = BATCH * (LO_MAX_MOTIONS + 1),
    MAX_RUNNERS = 1 << (18 + 3 * LO_LONG_LISTS), /* at a time */
    WORK_A_POLL = 1 << 20,                       /* in probes */
    WORK_A_TRY = 256,
    FEW_LEADERS = 32,         /* not worth a thread */
    FIRST_STAGE = 48,         /* batches */
    SCRATCH_BYTES = 128 << 20 /* of all workers together */
};

typedef struct {
    lo_entry entry;
    lo_point lifted;
    uint64_t key;
} leader;

typedef struct {
    leader *leaders;
    size_t leader_count;
    /* Runners-up by slice: the low halves of their keys, and their places in the list. */
    uint32_t *keys;
    uint32_t *places;
    uint64_t *unsorted;
    uint32_t starts[LO_MAX_SLICES + 1];
    lo_vector vectors[2];
    size_t work;
} scratch;

typedef struct {
    const lo_quarters *quarters;
    int64_t target;
    uint64_t first_batch;
    size_t room; /* for runners-up */
    scratch *scratches;
} pass;

/* Batches grow with their place in the list, so that the scores in each are close. */
static size_t batch_start(const lo_quarters *quarters, uint64_t batch) {
    size_t images = quarters->symmetry.count + 1;
    size_t start = 0;
    for (; batch > 0 && start / 4 < BATCH * images; batch--) {
        start += lo_max(start / 4, images);
    }
    return start + (size_t)batch * BATCH * images;
}

static size_t leader_count(const pass *self, size_t index) {
    return lo_list_count(&self->quarters->lists[index],
                         lo_share(lo_needed_score(self->quarters, self->target), 4));
}

static size_t most_leaders(const pass *self) {
    size_t most = 0;
    for (size_t index = 0; index < LO_CLASSES; index++) {
        most = lo_max(most, leader_count(self, index));
    }
    return most;
}

static bool keep_going(const pass *self, scratch *own, size_t work) {
    own->work += work;
    if (own->work < WORK_A_POLL) {
        return true;
    }
    own->work = 0;
    return !lo_should_stop(self->quarters->classes->control);
}

static bool try_pair(const pass *self, scratch *own, lo_order order, const leader *lead,
                     size_t place) {
    const lo_join *join = &self->quarters->join;
    lo_entry runner = self->quarters->lists[order.second].entries[place];
    lo_join_try(join, order, &lead->lifted, lead->entry.score, runner.choice, runner.score,
                own->vectors);
    size_t work = WORK_A_TRY + join->presses[order.third].width * 4;
    return keep_going(self, own, work << join->links[order.first][order.second].freedom);
}

static void sort_runners(const pass *self, scratch *own, lo_order order, size_t begin, size_t end) {
    const lo_quarters *quarters = self->quarters;
    const lo_filters *filters = &quarters->filters[order.third];
    const lo_affine *keys = &quarters->join.keys[order.fourth][order.second];
    const lo_entry *entries = quarters->lists[order.second].entries;
    memset(own->starts, 0, (filters->slices + 1) * sizeof *own->starts);
    for (size_t place = begin; place < end; place++) {
        uint64_t key = own->unsorted[place - begin] = lo_affine_word(keys, entries[place].choice);
        own->starts[lo_slice_of(filters, key)]++;
    }
    for (size_t slice = 0; slice < filters->slices; slice++) {
        own->starts[slice + 1] += own->starts[slice];
    }
    for (size_t place = begin; place < end; place++) {
        uint64_t key = own->unsorted[place - begin];
        uint32_t slot = --own->starts[lo_slice_of(filters, key)];
        own->keys[slot] = (uint32_t)key;
        own->places[slot] = (uint32_t)place;
    }
}

/* One slice of the filter stays in the cache while every leader meets just those runners-up
 * whose keys send it there. */
static bool probe_slice(const pass *self, scratch *own, lo_order order, size_t slice) {
    const lo_filters *filters = &self->quarters->filters[order.third];
    const uint32_t *words = filters->words[order.fourth] + (slice << LO_SLICE_BITS);
    const lo_pair_kernels *kernels = self->quarters->join.kernels;
    for (const leader *lead = own->leaders; lead < own->leaders + own->leader_count; lead++) {
        size_t bucket = slice ^ lo_slice_of(filters, lead->key);
        size_t slot = own->starts[bucket];
        size_t end = own->starts[bucket + 1];
        if (!keep_going(self, own, end - slot + 1)) {
            return false;
        }
        while ((slot = kernels->probe(words, own->keys, slot, end, (uint32_t)lead->key)) < end) {
            if (!try_pair(self, own, order, lead, own->places[slot++])) {
                return false;
            }
        }
    }
    return true;
}

/* Tries the pairs that give the third class a choice that its filter holds. */
static bool try_filtered(const pass *self, scratch *own, lo_order order, size_t begin, size_t end) {
    const lo_affine *keys = &self->quarters->join.keys[order.fourth][order.first];
    for (size_t i = 0; i < own->leader_count; i++) {
        own->leaders[i].key = lo_affine_word(keys, own->leaders[i].entry.choice);
    }
    bool going = true;
    for (; going && begin < end; begin += self->room) {
        size_t count = lo_min(end - begin, self->room);
        sort_runners(self, own, order, begin, begin + count);
        going = keep_going(self, own, count * 8);
        for (size_t slice = 0; going && slice < self->quarters->filters[order.third].slices;
             slice++) {
            going = probe_slice(self, own, order, slice);
        }
    }
    return going;
}

static bool try_all(const pass *self, scratch *own, lo_order order, size_t begin, size_t end) {
    for (size_t place = begin; place < end; place++) {
        for (size_t i = 0; i < own->leader_count; i++) {
            if (!try_pair(self, own, order, &own->leaders[i], place)) {
                return false;
            }
        }
    }
    return true;
}

/* The leader and a runner-up that scores b leave rest - b to the other two classes, neither of
 * which scores above b. So each scores at least rest - 2b, and one at least (rest - b) / 2. While b
 * is low the first rule puts the third class in its filter; then the second puts one of the two
 * in its own; and the few runners-up above that are all tried. */
static bool try_class(const pass *self, scratch *own, lo_order order) {
    const lo_quarters *quarters = self->quarters;
    const lo_list *runners = &quarters->lists[order.second];
    int64_t lead = own->leaders[0].entry.score; /* the batch's highest, which asks the least */
    int64_t rest = lo_needed_score(quarters, self->target) - lead;
    int64_t third_floor = quarters->filters[order.third].floor;
    int64_t fourth_floor = quarters->filters[order.fourth].floor;
    int64_t higher_floor = third_floor > fourth_floor ? third_floor : fourth_floor;

    size_t end = lo_list_count(runners, lo_share(rest, 3));
    size_t begin = lo_list_count(runners, lead + (order.second > order.first));
    size_t once = lo_list_count(runners, lo_share(rest - third_floor + 1, 2));
    size_t twice = lo_list_count(runners, rest - 2 * higher_floor + 2);
    once = lo_min(lo_max(once, begin), end);
    twice = lo_min(lo_max(twice, begin), once);
    lo_order swapped = {order.first, order.second, order.fourth, order.third};
    return try_all(self, own, order, begin, twice) && try_filtered(self, own, order, twice, end) &&
           try_filtered(self, own, swapped, twice, once);
}

static void gather_leaders(const pass *self, scratch *own, size_t index, uint64_t batch) {
    const lo_quarters *quarters = self->quarters;
    const lo_list *list = &quarters->lists[index];
    size_t end = lo_min(batch_start(quarters, batch + 1), leader_count(self, index));
    own->leader_count = 0;
    for (size_t place = batch_start(quarters, batch); place < end; place++) {
        if (lo_symmetry_leads(&quarters->symmetry, index, list->entries[place].choice)) {
            leader *lead = &own->leaders[own->leader_count++];
            *lead = (leader){.entry = list->entries[place]};
            lo_affine_point(&quarters->join.lifts[index], lead->entry.choice, &lead->lifted);
        }
    }
}

static lightsout_status run_unit(void *context, unsigned worker, uint64_t unit) {
    const pass *self = context;
    scratch *own = &self->scratches[worker];
    uint8_t first = unit % LO_CLASSES;
    gather_leaders(self, own, first, self->first_batch + unit / LO_CLASSES);
    for (uint8_t step = 1; own->leader_count > 0 && step < LO_CLASSES; step++) {
        uint8_t next = (uint8_t)(step % 3 + 1);
        lo_order order = {first, first ^ step, first ^ next, first ^ step ^ next};
        if (!try_class(self, own, order)) {
            return LIGHTSOUT_STOPPED;
        }
    }
    return LIGHTSOUT_OK;
}

static bool scratch_init(scratch *own, const pass *self) {
    size_t length = self->quarters->classes->part->length;
    own->leaders = lo_alloc_aligned(MAX_LEADERS, sizeof *own->leaders);
    own->keys = lo_alloc(self->room + LO_PROBE_KEYS, sizeof *own->keys);
    own->places = lo_alloc_aligned(self->room, sizeof *own->places);
    own->unsorted = lo_alloc_aligned(self->room, sizeof *own->unsorted);
    return own->leaders && own->keys && own->places && own->unsorted &&
           lo_vector_init(&own->vectors[0], length, 2) &&
           lo_vector_init(&own->vectors[1], length, 2);
}

static void scratch_release(scratch *own) {
    lo_free(own->leaders);
    lo_free(own->keys);
    lo_free(own->places);
    lo_free(own->unsorted);
    lo_vector_release(&own->vectors[0]);
    lo_vector_release(&own->vectors[1]);
}

/* How far the leaders go depends on the best score, and a stage must not. So each stage takes a
 * fixed run of batches, and there are as many stages as it takes. */
static lightsout_status run_stages(pass *self, unsigned workers) {
    const lo_quarters *quarters = self->quarters;
    uint64_t name = lo_hash_add(quarters->lists_name, (uint64_t)self->target);
    while (batch_start(quarters, self->first_batch) < most_leaders(self)) {
        uint64_t batches = FIRST_STAGE + self->first_batch;
        lo_stage stage = {"quarters", name, batches * LO_CLASSES, workers, run_unit, self};
        LO_TRY(lo_part_run(quarters->part, &stage));
        self->first_batch += batches;
    }
    return LIGHTSOUT_OK;
}

static size_t room_for_runners(const lo_quarters *quarters, unsigned workers) {
    size_t longest = 1;
    for (size_t index = 0; index < LO_CLASSES; index++) {
        longest = lo_max(longest, quarters->lists[index].count);
    }
    size_t limit = quarters->classes->control->settings->tuning.list_limit;
    size_t share = SCRATCH_BYTES / (2 * sizeof(uint32_t) + sizeof(uint64_t)) / workers;
    return lo_min(lo_min(longest, share), limit ? limit / 2 + 1 : MAX_RUNNERS);
}

lightsout_status lo_pair_leaders(const lo_quarters *quarters, int64_t target) {
    lo_control *control = quarters->classes->control;
    pass self = {.quarters = quarters, .target = target};
    unsigned workers = most_leaders(&self) > FEW_LEADERS ? lo_thread_count(control) : 1;
    self.room = room_for_runners(quarters, workers);
    self.scratches = lo_alloc(workers, sizeof *self.scratches);
    bool made = self.scratches != NULL;
    for (unsigned worker = 0; made && worker < workers; worker++) {
        made = scratch_init(&self.scratches[worker], &self);
    }
    lightsout_status status = made ? run_stages(&self, workers) : lo_out_of_memory(control->error);
    for (unsigned worker = 0; self.scratches && worker < workers; worker++) {
        scratch_release(&self.scratches[worker]);
    }
    lo_free(self.scratches);
    return status;
}
