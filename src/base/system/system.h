/* All that the library asks of the operating system. A port is one file that defines these. */
#ifndef LO_BASE_SYSTEM_H
#define LO_BASE_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Seconds on a monotonic clock. */
double lo_now(void);
/* The threads to run: `asked`, or for 0 one a core. Always 1 where there are no threads. */
size_t lo_os_threads(unsigned asked);
/* Whether a 64-bit Arm processor has the carry-less multiply instruction, PMULL. */
bool lo_os_has_pmull(void);

/* For base/memory.c. `bytes` is not 0, and lo_os_free takes any of these blocks. */
enum { LO_VECTOR_ALIGNMENT = 64 };
void *lo_os_zeroed(size_t bytes);
void *lo_os_aligned(size_t bytes);
void *lo_os_resize(void *block, size_t bytes);
void lo_os_free(void *block);

/* What glibc gives a thread. Other systems give far less unless they are asked. */
enum { LO_STACK_BYTES = 8 << 20 };

typedef void (*lo_worker_fn)(void *context, unsigned worker);
/* Runs work(context, 0 .. workers - 1) and waits. Worker 0 is the calling thread. A worker whose
 * thread cannot start runs there afterwards, so workers must never wait for one another. */
void lo_parallel(unsigned workers, lo_worker_fn work, void *context);

/* Room for any platform's mutex. */
typedef struct {
    uint64_t storage[8];
} lo_mutex;

void lo_mutex_init(lo_mutex *mutex);
void lo_mutex_release(lo_mutex *mutex);
void lo_lock(lo_mutex *mutex);
void lo_unlock(lo_mutex *mutex);

#endif
