#include "search/quarters/list.h"

#include "base/error.h"
#include "base/memory.h"

enum { RADIX_BITS = 8, RADIX = 1 << RADIX_BITS, ENTRIES_A_POLL = 1 << 18 };

void lo_list_release(lo_list *list) {
    lo_free(list->entries);
    *list = (lo_list){0};
}

size_t lo_list_count(const lo_list *list, int64_t score) {
    size_t low = 0;
    size_t high = list->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (list->entries[middle].score >= score) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Key 0 is the choice; key 1, the weightier, rises as the score falls. */
static uint64_t key_of(lo_entry entry, unsigned key) {
    return key == 0 ? entry.choice : (uint64_t)entry.score ^ INT64_MAX;
}

static bool sort_digit(const lo_entry *from, lo_entry *to, size_t count, unsigned key,
                       unsigned shift, lo_control *control) {
    size_t starts[RADIX + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        starts[(key_of(from[i], key) >> shift) % RADIX + 1]++;
    }
    for (size_t digit = 0; digit < RADIX; digit++) {
        starts[digit + 1] += starts[digit];
    }
    for (size_t i = 0; i < count; i++) {
        if (i % ENTRIES_A_POLL == ENTRIES_A_POLL - 1 && lo_should_stop(control)) {
            return false;
        }
        to[starts[(key_of(from[i], key) >> shift) % RADIX]++] = from[i];
    }
    return true;
}

/* A radix sort, since qsort cannot be stopped and millions of entries take it seconds. */
static lightsout_status sort(lo_list *list, lo_control *control) {
    lo_entry *spare = lo_alloc_aligned(list->capacity, sizeof *spare);
    if (!spare) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    bool going = true;
    for (unsigned key = 0; key < 2; key++) {
        uint64_t varying = 0;
        for (size_t i = 0; going && i < list->count; i++) {
            varying |= key_of(list->entries[i], key) ^ key_of(list->entries[0], key);
        }
        while (going && varying) {
            unsigned shift = (unsigned)__builtin_ctzll(varying);
            varying &= ~((uint64_t)(RADIX - 1) << shift);
            going = sort_digit(list->entries, spare, list->count, key, shift, control);
            lo_entry *sorted = spare;
            spare = list->entries;
            list->entries = sorted;
        }
    }
    lo_free(spare);
    return going ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED;
}

lightsout_status lo_list_trim(lo_list *list, size_t limit, lo_control *control) {
    LO_TRY(sort(list, control));
    if (list->count > limit && list->entries[limit].score >= list->floor) {
        list->floor = list->entries[limit].score + 1;
    }
    list->count = lo_list_count(list, list->floor);
    return LIGHTSOUT_OK;
}
