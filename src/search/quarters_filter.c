#include "search/quarters_filter.h"

#include "base/error.h"
#include "base/memory.h"

enum {
    SLICE_WORDS = 1 << LO_SLICE_BITS,
    MAX_ENTRIES = LO_MAX_SLICES * SLICE_WORDS,
    ENTRIES_A_POLL = 1 << 16
};

typedef struct {
    lo_filters *filters;
    const lo_list *lists;
    const lo_join *join;
    atomic_size_t next;
    atomic_bool stopped;
} filling;

static void fill(void *context, unsigned worker) {
    (void)worker;
    filling *self = context;
    for (size_t job; (job = atomic_fetch_add(&self->next, 1)) < LO_CLASSES * LO_CLASSES;) {
        size_t class = job / LO_CLASSES;
        const lo_filters *filters = &self->filters[class];
        const lo_list *list = &self->lists[class];
        const lo_affine *keys = &self->join->keys[job % LO_CLASSES][class];
        uint32_t *words = filters->words[job % LO_CLASSES];
        size_t count = words ? lo_list_count(list, filters->floor) : 0;
        for (size_t i = 0; i < count; i++) {
            if (i % ENTRIES_A_POLL == 0 && lo_should_stop(self->join->classes->control)) {
                atomic_store(&self->stopped, true);
                return;
            }
            uint64_t key = lo_affine_word(keys, list->entries[i].choice);
            words[lo_slice_of(filters, key) * SLICE_WORDS + lo_filter_word((uint32_t)key)] |=
                lo_filter_bits((uint32_t)key);
        }
    }
}

lightsout_status lo_filters_build(lo_filters *filters, const lo_list *lists, const lo_join *join) {
    lo_control *control = join->classes->control;
    size_t entries = 0;
    for (size_t class = 0; class < LO_CLASSES; class ++) {
        const lo_list *list = &lists[class];
        lo_filters *own = &filters[class];
        own->floor = list->count > MAX_ENTRIES ? list->entries[MAX_ENTRIES].score + 1 : list->floor;
        own->slices = 1;
        while (own->slices < LO_MAX_SLICES && own->slices * SLICE_WORDS < 2 * list->count) {
            own->slices *= 2;
        }
        for (size_t left_out = 0; left_out < LO_CLASSES; left_out++) {
            if (left_out != class &&
                !(own->words[left_out] = lo_alloc(own->slices * SLICE_WORDS, sizeof(uint32_t)))) {
                return lo_out_of_memory(control->error);
            }
        }
        entries += list->count;
    }
    filling self = {.filters = filters, .lists = lists, .join = join};
    size_t workers = entries > ENTRIES_A_POLL ? lo_thread_count(control) : 1;
    lo_parallel((unsigned)lo_min(workers, LO_CLASSES * (LO_CLASSES - 1)), fill, &self);
    return atomic_load(&self.stopped) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK;
}

void lo_filters_release(lo_filters *filters) {
    for (size_t index = 0; index < LO_CLASSES; index++) {
        for (size_t left_out = 0; left_out < LO_CLASSES; left_out++) {
            lo_free(filters[index].words[left_out]);
        }
        filters[index] = (lo_filters){0};
    }
}
