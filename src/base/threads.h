/* How many threads a call may use. */
#ifndef LO_BASE_THREADS_H
#define LO_BASE_THREADS_H

#include "base/control.h"
#include "base/memory.h"
#include "base/system/system.h"

enum { LO_MAX_THREADS = 1024 };

/* From 1. It may cost a system call, so small jobs do not ask. */
static inline unsigned lo_thread_count(const lo_control *control) {
    unsigned asked = control->settings->threads;
    return (unsigned)lo_min(lo_os_threads(asked), LO_MAX_THREADS);
}

#endif
