#include "base/control.h"

#include <math.h>

static const double DEFAULT_TIME_LIMIT = 60;
static const double REPORT_INTERVAL = 0.1;

void lo_settings_init(lo_settings *settings) {
    *settings = (lo_settings){.cpu = lo_cpu_best(), .time_limit = DEFAULT_TIME_LIMIT};
}

void lo_control_init(lo_control *control, const lo_settings *settings, lightsout_error *error) {
    double now = lo_now();
    *control = (lo_control){
        .settings = settings,
        .error = error,
        .deadline = settings->time_limit > 0 ? now + settings->time_limit : HUGE_VAL,
        .next_report = now + REPORT_INTERVAL,
        .cost = UINT64_MAX,
    };
}

void lo_control_share(lo_control *share, lo_control *whole, double fraction) {
    double now = lo_now();
    *share = (lo_control){.whole = whole->whole ? whole->whole : whole,
                          .settings = whole->settings,
                          .error = whole->error,
                          .deadline = now + fraction * (whole->deadline - now)};
}

bool lo_interrupted(lo_control *control) {
    control = control->whole ? control->whole : control;
    long stop_at = control->settings->tuning.stop_at_poll;
    if (atomic_load_explicit(&control->settings->cancelled, memory_order_relaxed) ||
        (stop_at > 0 && atomic_fetch_add(&control->polls, 1) + 1 >= stop_at)) {
        atomic_store(&control->interrupted, true);
    }
    return atomic_load_explicit(&control->interrupted, memory_order_relaxed);
}

bool lo_should_stop(lo_control *control) {
    return lo_interrupted(control) || lo_now() >= control->deadline;
}

void lo_report(lo_control *control, double fraction) {
    control = control->whole ? control->whole : control;
    const lo_settings *settings = control->settings;
    if (!settings->progress || lo_now() < control->next_report) {
        return;
    }
    if (!settings->progress(settings->progress_user, fraction, control->cost,
                            control->lower_bound)) {
        atomic_store(&control->interrupted, true);
    }
    control->next_report = lo_now() + REPORT_INTERVAL;
}
