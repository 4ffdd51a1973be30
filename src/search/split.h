/* Cuts a span into parts that share no button. */
#ifndef LO_SEARCH_SPLIT_H
#define LO_SEARCH_SPLIT_H

#include "search/search.h"

typedef struct {
    lo_part *parts; /* in the order of their first buttons */
    size_t count;
} lo_split;

/* Each part takes its offset from `values`, and its share of `costs`, which may be NULL. Buttons
 * that no generator touches are in no part. Release the split after a failure too. */
lightsout_status lo_split_span(const lo_span *span, const lo_vector *values, const uint32_t *costs,
                               lo_control *control, lo_split *split);
void lo_split_release(lo_split *split);

#endif
