/* When a run has broken its limits. Each port counts the processes, and these rules decide. */
#ifndef JUDGE_SYSTEM_WATCH_H
#define JUDGE_SYSTEM_WATCH_H

#include "judge/system/system.h"

/* The program's processes at one moment. */
typedef struct {
    double seconds; /* of CPU */
    uint64_t resident_bytes;
    size_t alive;
    bool wants_cpu;
} judge_census;

typedef struct {
    const judge_limits *limits;
    const int *streams;
    judge_run run; /* its ending is JUDGE_EXITED for as long as it may go on */
    double next_look, last_look, last_active;
    double not_waiting; /* wall time, but for that spent in the queue for a core */
} judge_watch;

judge_watch judge_watch_begin(const judge_limits *limits, const int streams[3]);
/* Until a census is due; 0 if it is. */
unsigned judge_watch_milliseconds(const judge_watch *watch);
void judge_watch_look(judge_watch *watch, const judge_census *census);
/* With what the run used in all, which a quick one is judged by alone. */
void judge_watch_end(judge_watch *watch, double seconds, uint64_t peak_bytes);

#endif
