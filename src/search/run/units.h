/* Long work in numbered units, which gives a method threads, progress, checkpoints and MPI. */
#ifndef LO_SEARCH_RUN_UNITS_H
#define LO_SEARCH_RUN_UNITS_H

#include "search/search.h"

/* Returns LIGHTSOUT_OK once every solution in the unit that beats the best has been offered, or
 * LIGHTSOUT_STOPPED or LIGHTSOUT_ERROR_MEMORY. It never touches control->error. */
typedef lightsout_status (*lo_unit_fn)(void *context, unsigned worker, uint64_t unit);

/* Units are best of about 0.1 to 20 ms each; a longer one polls. A unit that was done before a
 * restart, or by another machine, is skipped. So a unit has no effect but its offers, and what it
 * covers depends only on the part, `method` and `variant`: not on threads, the CPU or the best cost
 * at the time, except to leave out what cannot beat that cost. */
typedef struct {
    const char *method;
    uint64_t variant; /* a hash of whatever else decides what each unit covers */
    uint64_t unit_count;
    unsigned workers; /* at most lo_thread_count; 1 starts no thread */
    lo_unit_fn run;
    void *context;
} lo_stage;

/* Hands the units out in ascending order, with progress and checkpoints between them.
 * LIGHTSOUT_OK means that all are done. */
lightsout_status lo_part_run(lo_part *part, const lo_stage *stage);

#endif
