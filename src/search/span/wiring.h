/* The puzzle's own equations, for the buttons of one part. */
#ifndef LO_SEARCH_SPAN_WIRING_H
#define LO_SEARCH_SPAN_WIRING_H

#include "search/search.h"

typedef struct {
    uint32_t light;
    unsigned steps; /* not 0 */
} lo_wire;

/* Counts solve the part exactly when they move each of these lights by what it needs. Under `same`
 * there may be one button more than the part has: it moves every light, and costs nothing. */
typedef struct {
    size_t buttons;
    size_t lights;
    uint32_t *starts; /* button b has wires starts[b] to starts[b + 1] - 1, one to a light */
    lo_wire *wires;
    uint8_t *needed;
} lo_wiring;

/* About what lo_wiring_init takes; HUGE_VAL where there is no puzzle, or it has too many wires. */
double lo_wiring_seconds(const lo_part *part);
/* Release the wiring after a failure too. */
lightsout_status lo_wiring_init(lo_wiring *wiring, const lo_part *part);
void lo_wiring_release(lo_wiring *wiring);

/* Raises the part's bound from this: every light that has to move needs a press. */
lightsout_status lo_bound_by_lights(lo_part *part, const lo_wiring *wiring);

#endif
