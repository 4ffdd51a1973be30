#include "model/timings.h"

#include "base/control.h"

void lo_lap(lo_timings *timings, const char *name, double estimate, bool proved) {
    size_t i = 0;
    while (timings && i < timings->count && timings->lines[i].name != name) {
        i++;
    }
    if (!timings || i == LO_MAX_TIMINGS) {
        return;
    }
    lo_timing *line = &timings->lines[i];
    double now = lo_now();
    *line = (lo_timing){name, line->seconds + now - timings->lap_start, line->estimate + estimate,
                        line->proved || proved};
    timings->count += i == timings->count;
    timings->lap_start = now;
}
