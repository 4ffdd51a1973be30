#include "search/run/ranges.h"

#include "base/memory.h"

#include <string.h>

static size_t first_ending_from(const lo_ranges *set, uint64_t number) {
    size_t low = 0;
    size_t high = set->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (set->items[middle].end < number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool lo_ranges_add(lo_ranges *set, lo_range range) {
    lo_range *items = lo_grow(set->items, &set->capacity, set->count + 1, sizeof *items);
    if (!items) {
        return false;
    }
    set->items = items;
    size_t first = first_ending_from(set, range.begin);
    size_t after = first;
    for (; after < set->count && items[after].begin <= range.end; after++) {
        range.begin = items[after].begin < range.begin ? items[after].begin : range.begin;
        range.end = items[after].end > range.end ? items[after].end : range.end;
    }
    memmove(items + first + 1, items + after, (set->count - after) * sizeof *items);
    items[first] = range;
    set->count = set->count + 1 - (after - first);
    return true;
}

bool lo_ranges_merge(lo_ranges *set, const lo_ranges *other) {
    for (size_t i = 0; i < other->count; i++) {
        if (!lo_ranges_add(set, other->items[i])) {
            return false;
        }
    }
    return true;
}

void lo_ranges_release(lo_ranges *set) {
    lo_free(set->items);
    *set = (lo_ranges){0};
}

uint64_t lo_ranges_size(const lo_ranges *set) {
    uint64_t size = 0;
    for (size_t i = 0; i < set->count; i++) {
        size += set->items[i].end - set->items[i].begin;
    }
    return size;
}

lo_range lo_ranges_gap(const lo_ranges *set, uint64_t from, uint64_t limit) {
    size_t next = first_ending_from(set, from);
    if (next < set->count && set->items[next].begin <= from) {
        from = set->items[next++].end;
    }
    uint64_t end =
        next < set->count && set->items[next].begin < limit ? set->items[next].begin : limit;
    return (lo_range){from < end ? from : end, end};
}
