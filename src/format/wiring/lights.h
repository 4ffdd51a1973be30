/* Which lights wiring text has: their names, their order and their number. */
#ifndef LO_FORMAT_WIRING_LIGHTS_H
#define LO_FORMAT_WIRING_LIGHTS_H

#include "format/wiring/mentions.h"
#include "format/wiring/outline.h"
#include "format/wiring/steps.h"

/* It starts zeroed. Release its names even after a failure. */
typedef struct {
    lo_naming naming;
    size_t count;
    uint64_t first_number; /* 0 or 1 */
    bool by_steps;         /* each button lists a step for every light */
} lo_wiring_lights;

/* `stated` is the length of the start or another list, or 0. `offered` is that of a start from
 * elsewhere, which counts only where the text leaves the number open. */
lightsout_status lo_find_lights(const lo_outline *outline, size_t stated, size_t offered,
                                lo_wiring_lights *lights, lo_notes *notes, lightsout_error *error);
/* Adds the lights that a list mentions. */
lightsout_status lo_read_mentions(const lo_wiring_lights *lights, lo_text list, lo_steps *steps,
                                  lightsout_error *error);
/* The same for a button, which may give a list of steps instead. */
lightsout_status lo_read_button(const lo_wiring_lights *lights, lo_text list, lo_steps *steps,
                                lightsout_error *error);

#endif
