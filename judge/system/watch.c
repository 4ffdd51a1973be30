#include "judge/system/watch.h"

#include "io/system/system.h"

enum { FIRST_LOOK_MS = 20, LOOK_MS = 50 };

judge_watch judge_watch_begin(const judge_limits *limits, const int streams[3]) {
    double now = judge_now();
    return (judge_watch){.limits = limits,
                         .streams = streams,
                         .next_look = now + FIRST_LOOK_MS * 1e-3,
                         .last_look = now,
                         .last_active = now};
}

unsigned judge_watch_milliseconds(const judge_watch *watch) {
    double wait = watch->next_look - judge_now();
    return wait > 0 ? (unsigned)(wait * 1e3) + 1 : 0;
}

static void add_usage(judge_run *run, double seconds, uint64_t bytes) {
    run->seconds = seconds > run->seconds ? seconds : run->seconds;
    run->peak_bytes = bytes > run->peak_bytes ? bytes : run->peak_bytes;
}

static judge_ending broken_limit(const judge_watch *watch) {
    if (io_os_size(watch->streams[1]) > JUDGE_MAX_OUTPUT ||
        io_os_size(watch->streams[2]) > JUDGE_MAX_ERRORS) {
        return JUDGE_OVER_OUTPUT;
    }
    if (watch->run.peak_bytes > watch->limits->megabytes * JUDGE_MEGABYTE) {
        return JUDGE_OVER_MEMORY;
    }
    return watch->run.seconds > watch->limits->seconds ? JUDGE_OVER_TIME : JUDGE_EXITED;
}

/* Only CPU time counts against the limit, so a busy machine changes no verdict. A program that
 * neither gets nor asks for any has stalled. The last bound is for one that wakes now and then. */
static bool has_stalled(const judge_watch *watch) {
    return watch->last_look - watch->last_active > watch->limits->seconds + 1 ||
           watch->not_waiting > 10 * watch->limits->seconds + 10;
}

void judge_watch_look(judge_watch *watch, const judge_census *census) {
    double now = judge_now();
    if (census->wants_cpu || census->seconds > watch->run.seconds) {
        watch->last_active = now;
    }
    watch->not_waiting += census->wants_cpu ? 0 : now - watch->last_look;
    watch->last_look = now;
    watch->next_look = now + LOOK_MS * 1e-3;
    add_usage(&watch->run, census->seconds, census->resident_bytes);
    watch->run.ending = census->alive > JUDGE_MAX_PROCESSES ? JUDGE_OVER_PROCESSES
                        : has_stalled(watch)                ? JUDGE_STALLED
                                                            : broken_limit(watch);
}

void judge_watch_end(judge_watch *watch, double seconds, uint64_t peak_bytes) {
    add_usage(&watch->run, seconds, peak_bytes);
    if (watch->run.ending == JUDGE_EXITED) {
        watch->run.ending = broken_limit(watch);
    }
}
