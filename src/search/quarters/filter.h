/* Bloom filters of the lists' keys, for finding three listed choices that agree. */
#ifndef LO_SEARCH_QUARTERS_FILTER_H
#define LO_SEARCH_QUARTERS_FILTER_H

#include "search/quarters/join.h"
#include "search/quarters/list.h"

enum { LO_MAX_SLICES = 1024 << 3 * LO_LONG_LISTS };

/* One class's. They hold every choice that scores `floor` or more. */
typedef struct {
    int64_t floor;
    size_t slices;               /* a power of two */
    uint32_t *words[LO_CLASSES]; /* by the class left out, as the keys are */
} lo_filters;

/* The low half of a key is for its slice to judge. Both parts are linear in the key. */
static inline size_t lo_slice_of(const lo_filters *filters, uint64_t key) {
    return (size_t)(key >> 32) & (filters->slices - 1);
}

/* Both take all four classes' filters. Building replaces them, and reaches down to `floor` where
 * the lists and memory allow. Release them after a failure too. */
lightsout_status lo_filters_build(lo_filters *filters, const lo_list *lists, const lo_join *join,
                                  int64_t floor);
void lo_filters_release(lo_filters *filters);

#endif
