/* Once the rows have moved, each line can choose alone. */
#ifndef LO_SEARCH_LINES_FINISH_H
#define LO_SEARCH_LINES_FINISH_H

#include "search/lines/layout.h"

typedef struct {
    const lo_layout *layout;
    lo_part *part;
    lo_vector solution;
    uint64_t *own;  /* by line and move: its cost */
    uint64_t *from; /* by line and tag: the least cost of the lines from there on */
} lo_finisher;

/* False when out of memory. Release it either way. */
bool lo_finisher_init(lo_finisher *finisher, const lo_layout *layout, lo_part *part);
void lo_finisher_release(lo_finisher *finisher);
/* Offers the first of the cheapest solutions that have these moves of the rows. */
void lo_finish(lo_finisher *finisher, const uint8_t *row_moves);

#endif
