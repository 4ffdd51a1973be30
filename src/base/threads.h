/* Threads, where the platform has them. */
#ifndef LO_BASE_THREADS_H
#define LO_BASE_THREADS_H

#include "base/control.h"

#ifdef __wasm__
typedef struct {
    char unused;
} lo_mutex;
#else
#include <pthread.h>
typedef pthread_mutex_t lo_mutex;
#endif

enum { LO_MAX_THREADS = 1024 };

typedef void (*lo_worker_fn)(void *context, unsigned worker);

/* The number of threads to use, from 1. Asking the system costs a call, so small jobs do not. */
unsigned lo_thread_count(const lo_control *control);
/* Runs work(context, 0 .. workers - 1) and waits. Worker 0 is the calling thread. A worker whose
 * thread cannot start runs there afterwards, so workers must never wait for one another. */
void lo_parallel(unsigned workers, lo_worker_fn work, void *context);

void lo_mutex_init(lo_mutex *mutex);
void lo_mutex_release(lo_mutex *mutex);
void lo_lock(lo_mutex *mutex);
void lo_unlock(lo_mutex *mutex);

#endif
