/* Where the time of one solve went: a line for each stage of the pipeline, and for each method. */
#ifndef LO_MODEL_TIMINGS_H
#define LO_MODEL_TIMINGS_H

#include <stdbool.h>
#include <stddef.h>

enum { LO_MAX_TIMINGS = 28 };

typedef struct {
    const char *name;
    double seconds;
    double estimate; /* on one core; 0 where nothing was foreseen */
    bool proved;     /* the method proved a part of the answer */
} lo_timing;

typedef struct {
    double lap_start; /* on the clock of lo_now */
    size_t count;
    lo_timing lines[LO_MAX_TIMINGS];
} lo_timings;

/* Adds the time since the last lap to the line of that name. Names are told apart by their address,
 * since a small puzzle takes only microseconds. `timings` may be NULL. */
void lo_lap(lo_timings *timings, const char *name, double estimate, bool proved);

#endif
