/* Buttons grouped by their columns in the last generators of a span. */
#ifndef LO_SEARCH_LISTING_COLUMNS_H
#define LO_SEARCH_LISTING_COLUMNS_H

#include "base/control.h"
#include "search/span/members.h"

/* Level j has a class for each column over generators j onward, up to a unit. Dropping generator j
 * merges classes first[p] to first[p + 1] - 1 into class p of level j + 1. */
typedef struct {
    size_t count;
    uint32_t *first;
    uint8_t *steps; /* by class: its value in generator j */
} lo_column_level;

typedef struct {
    lo_column_level levels[LO_MAX_DIGITS]; /* the one after the last generator has one class */
    /* By button: its class at level 0, and the unit that turns its column into that class's. */
    uint32_t *class_of;
    uint8_t *units;
} lo_columns;

/* Release the classes after a failure too. */
lightsout_status lo_columns_init(lo_columns *classes, const lo_span *span, size_t length,
                                 unsigned states, lo_control *control);
void lo_columns_release(lo_columns *classes);
/* For a transform over the last `depth` of `count` generators: the row that takes each class of the
 * level before those. The caller frees it. NULL when out of memory. */
uint32_t *lo_dense_places(const lo_columns *classes, size_t count, size_t depth, unsigned prime);

#endif
