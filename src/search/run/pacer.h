/* Polls in proportion to the work done, so that a loop need not know how long its steps are. */
#ifndef LO_SEARCH_RUN_PACER_H
#define LO_SEARCH_RUN_PACER_H

#include "base/control.h"

typedef struct {
    lo_control *control;
    size_t unpolled;
} lo_pacer;

/* `work` is in steps of a nanosecond or a few. */
static inline lightsout_status lo_pace(lo_pacer *pacer, size_t work) {
    pacer->unpolled += work;
    if (pacer->unpolled < 1 << 16) {
        return LIGHTSOUT_OK;
    }
    pacer->unpolled = 0;
    return lo_should_stop(pacer->control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK;
}

#endif
