/* What every long call carries: the settings, the error, and the means to stop and to report. */
#ifndef LO_BASE_CONTROL_H
#define LO_BASE_CONTROL_H

#include "base/cpu.h"
#include "base/system/system.h"
#include "lightsout.h"

#include <stdatomic.h>

/* Ways for tests to reach logic that only big boards need. All 0 in normal use. */
typedef struct {
    const char *method;  /* the name of the only search method to use */
    size_t list_limit;   /* the most entries in a pruning method's lists */
    bool general_reduce; /* peel plain boards too, in place of the polynomial method */
    long stop_at_poll;   /* cancel at this polling point, from 1 */
} lo_tuning;

typedef struct {
    unsigned threads; /* 0: all cores */
    lo_cpu cpu;
    bool any_fewest;
    double time_limit; /* 0: none */
    lightsout_progress_fn progress;
    void *progress_user;
    atomic_bool cancelled;
    lo_tuning tuning;
} lo_settings;

typedef struct lo_control {
    struct lo_control *whole; /* where this is a share of another, which then stops and reports */
    const lo_settings *settings;
    lightsout_error *error; /* for the calling thread only */
    double deadline;
    double next_report;
    atomic_bool interrupted;
    atomic_long polls;
    /* What progress reports say. */
    uint64_t cost;
    uint64_t lower_bound;
} lo_control;

void lo_settings_init(lo_settings *settings);
/* Starts the time limit. */
void lo_control_init(lo_control *control, const lo_settings *settings, lightsout_error *error);
/* A control for one step, which may use only `fraction` of the time that `whole` has left. */
void lo_control_share(lo_control *share, lo_control *whole, double fraction);
/* Polling points, for any thread, and due at least every 20 ms. Once true, they stay true.
 * Searches ask lo_should_stop. Work that the time limit does not bound asks lo_interrupted.
 * Either then returns LIGHTSOUT_STOPPED. */
bool lo_interrupted(lo_control *control);
bool lo_should_stop(lo_control *control);
/* Calls the progress callback when it is due. On the calling thread only. */
void lo_report(lo_control *control, double fraction);

#endif
