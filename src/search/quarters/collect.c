#include "search/quarters/collect.h"

#include "base/error.h"
#include "base/memory.h"

/* Trimming early never lifts the floor above where trimming the whole would put it. */
static lightsout_status append(lo_collection *self, lo_entry entry) {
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

lightsout_status lo_collector_flush(lo_collector *self, int64_t floor) {
    lo_collection *shared = self->shared;
    lo_lock(&shared->lock);
    shared->list->floor = floor > shared->list->floor ? floor : shared->list->floor;
    for (size_t i = 0; i < self->count && shared->status == LIGHTSOUT_OK; i++) {
        shared->status = append(shared, self->held[i]);
    }
    lightsout_status status = shared->status;
    self->count = 0;
    self->floor = status == LIGHTSOUT_OK ? shared->list->floor : INT64_MAX;
    lo_unlock(&shared->lock);
    return status;
}

void lo_collector_add(lo_collector *self, uint64_t number, int64_t score) {
    uint64_t choice = lo_flag_choice(&self->shared->flag, number);
    self->held[self->count++] = (lo_entry){choice, score};
    for (size_t i = 0; i < self->copy_count; i++) {
        self->held[self->count++] = (lo_entry){lo_affine_word(self->copies[i], choice), score};
    }
    if (self->count + LO_MAX_MOTIONS >= LO_HELD_ENTRIES) {
        lo_collector_flush(self, INT64_MIN);
    }
}

bool lo_collector_start_run(lo_collector *self, uint64_t run) {
    const lo_collection *shared = self->shared;
    uint64_t choice = lo_flag_choice(&shared->flag, run << shared->scan.unit_bits);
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
        if (image < run) {
            return false;
        }
        bool fresh = image != run;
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
