/* A set of unit numbers, as ascending ranges that do not touch. */
#ifndef LO_SEARCH_RUN_RANGES_H
#define LO_SEARCH_RUN_RANGES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t begin;
    uint64_t end;
} lo_range;

typedef struct {
    lo_range *items;
    size_t count;
    size_t capacity;
} lo_ranges;

/* Both give false when out of memory. */
bool lo_ranges_add(lo_ranges *set, lo_range range);
bool lo_ranges_merge(lo_ranges *set, const lo_ranges *other);
void lo_ranges_release(lo_ranges *set);
uint64_t lo_ranges_size(const lo_ranges *set);
/* The first run of numbers that the set lacks, from `from` up to `limit`. It may be empty. */
lo_range lo_ranges_gap(const lo_ranges *set, uint64_t from, uint64_t limit);

#endif
