#include "search/quarters/filter.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

enum {
    SLICE_WORDS = 1 << LO_SLICE_BITS,
    MAX_ENTRIES = LO_MAX_SLICES * SLICE_WORDS,
    AT_ONCE = 64,
    ENTRIES_A_POLL = 1 << 16
};

typedef struct {
    lo_filters *filters;
    const lo_list *lists;
    const lo_join *join;
    atomic_size_t next;
    atomic_bool stopped;
} filling;

/* Keys first and writes after, so that the writes' cache misses overlap. */
static void insert(const lo_filters *filters, uint32_t *words, const lo_affine *map,
                   const lo_entry *entries, size_t count) {
    uint64_t keys[AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        keys[i] = lo_affine_word(map, entries[i].choice);
    }
    for (size_t i = 0; i < count; i++) {
        words[lo_slice_of(filters, keys[i]) * SLICE_WORDS + lo_filter_word((uint32_t)keys[i])] |=
            lo_filter_bits((uint32_t)keys[i]);
    }
}

static void fill(void *context, unsigned worker) {
    (void)worker;
    filling *self = context;
    for (size_t job; (job = atomic_fetch_add(&self->next, 1)) < LO_CLASSES * LO_CLASSES;) {
        size_t index = job / LO_CLASSES;
        const lo_filters *filters = &self->filters[index];
        const lo_list *list = &self->lists[index];
        const lo_affine *keys = &self->join->keys[job % LO_CLASSES][index];
        uint32_t *words = filters->words[job % LO_CLASSES];
        if (!words) {
            continue;
        }
        memset(words, 0, filters->slices * SLICE_WORDS * sizeof *words);
        size_t count = lo_list_count(list, filters->floor);
        for (size_t i = 0; i < count; i += AT_ONCE) {
            if (i % ENTRIES_A_POLL == 0 && lo_should_stop(self->join->classes->control)) {
                atomic_store(&self->stopped, true);
                return;
            }
            insert(filters, words, keys, list->entries + i, lo_min(AT_ONCE, count - i));
        }
    }
}

lightsout_status lo_filters_build(lo_filters *filters, const lo_list *lists, const lo_join *join,
                                  int64_t floor) {
    lo_filters_release(filters);
    lo_control *control = join->classes->control;
    size_t entries = 0;
    for (size_t index = 0; index < LO_CLASSES; index++) {
        const lo_list *list = &lists[index];
        lo_filters *own = &filters[index];
        own->floor = list->count > MAX_ENTRIES ? list->entries[MAX_ENTRIES].score + 1 : list->floor;
        own->floor = floor > own->floor ? floor : own->floor;
        size_t count = lo_list_count(list, own->floor);
        own->slices = 1;
        while (own->slices < LO_MAX_SLICES && own->slices * SLICE_WORDS < 2 * count) {
            own->slices *= 2;
        }
        for (size_t left_out = 0; left_out < LO_CLASSES; left_out++) {
            if (left_out != index && !(own->words[left_out] = lo_alloc_aligned(
                                           own->slices * SLICE_WORDS, sizeof(uint32_t)))) {
                return lo_out_of_memory(control->error);
            }
        }
        entries += count;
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
