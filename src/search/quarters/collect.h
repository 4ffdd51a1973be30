/* Gathers a class's high scores into its list, from many threads. */
#ifndef LO_SEARCH_QUARTERS_COLLECT_H
#define LO_SEARCH_QUARTERS_COLLECT_H

#include "search/quarters/list.h"

enum { LO_HELD_ENTRIES = 256 };

/* The scan counts choices by their number in `flag`. */
typedef struct {
    const lo_symmetry *symmetry;
    size_t index;
    lo_flag flag;
    lo_scan scan;
    size_t limit;
    lo_mutex lock; /* for the rest */
    lo_list *list;
    lightsout_status status;
} lo_collection;

/* One thread's. It starts zeroed but for `shared`. */
typedef struct {
    lo_collection *shared;
    const lo_affine *copies[LO_MAX_MOTIONS]; /* each sends the run to a different other one */
    size_t copy_count;
    lo_entry held[LO_HELD_ENTRIES];
    size_t count;
    int64_t floor; /* the list's, when last seen; INT64_MAX after a failure */
} lo_collector;

/* Turns to one unit of the scan, here called a run. False where it is the image of an earlier run,
 * which then lists its choices too. */
bool lo_collector_start_run(lo_collector *self, uint64_t run);
void lo_collector_add(lo_collector *self, uint64_t number, int64_t score);
/* Moves what it holds to the list, and raises the list's floor to `floor`. */
lightsout_status lo_collector_flush(lo_collector *self, int64_t floor);

#endif
