/* The port to POSIX systems, and to WebAssembly, whose WASI is POSIX without threads. */
#include "base/system/system.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

double lo_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

bool lo_os_has_pmull(void) {
#if defined(__aarch64__) && defined(__linux__)
    return getauxval(AT_HWCAP) & HWCAP_PMULL;
#elif defined(__aarch64__) && defined(__APPLE__)
    return true;
#else
    return false;
#endif
}

/* glibc's calloc passes over the cache of small blocks, which slows a pack of levels. The
 * volatile keeps the compiler from turning this back into calloc. */
void *lo_os_zeroed(size_t bytes) {
    enum { LARGEST_CACHED = 1024 };
    if (bytes > LARGEST_CACHED) {
        return calloc(1, bytes);
    }
    void *volatile block = malloc(bytes);
    return block ? memset(block, 0, bytes) : NULL;
}

void *lo_os_aligned(size_t bytes) {
    size_t blocks = (bytes + LO_VECTOR_ALIGNMENT - 1) / LO_VECTOR_ALIGNMENT;
    return aligned_alloc(LO_VECTOR_ALIGNMENT, blocks * LO_VECTOR_ALIGNMENT);
}

void *lo_os_resize(void *block, size_t bytes) {
    return realloc(block, bytes);
}

void lo_os_free(void *block) {
    free(block);
}

#ifdef __wasm__

size_t lo_os_threads(unsigned asked) {
    (void)asked;
    return 1;
}

void lo_parallel(unsigned workers, lo_worker_fn work, void *context) {
    for (unsigned worker = 0; worker < workers; worker++) {
        work(context, worker);
    }
}

void lo_mutex_init(lo_mutex *mutex) {
    (void)mutex;
}

void lo_mutex_release(lo_mutex *mutex) {
    (void)mutex;
}

void lo_lock(lo_mutex *mutex) {
    (void)mutex;
}

void lo_unlock(lo_mutex *mutex) {
    (void)mutex;
}

#else

#include "base/system/quota.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

typedef struct {
    pthread_t thread;
    bool started;
    lo_worker_fn work;
    void *context;
    unsigned worker;
#ifdef __GLIBC__
    bool confined;
    cpu_set_t cores;
#endif
} helper;

static size_t allowed_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (size_t)CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (size_t)online : 1;
}

/* A batch system or a container may grant fewer cores than the machine has, or less of their time.
 * The quota takes several files to find, so it is read once. */
size_t lo_os_threads(unsigned asked) {
    static atomic_size_t quota;
    size_t cores = asked > 0 ? asked : allowed_cores();
    if (asked > 0 || cores == 1) {
        return cores;
    }
    if (quota == 0) {
        quota = lo_cpu_quota("");
    }
    return quota < cores ? quota : cores;
}

#ifdef __GLIBC__
/* Linux often starts a thread on its parent's busy core, and takes milliseconds to move it. So
 * helpers start anywhere else, and are then free to run on any core again. */
static void start_elsewhere(helper *self, pthread_attr_t *attributes) {
    int here = sched_getcpu();
    self->confined = here >= 0 && sched_getaffinity(0, sizeof self->cores, &self->cores) == 0 &&
                     CPU_COUNT(&self->cores) > 1;
    if (self->confined) {
        cpu_set_t others = self->cores;
        CPU_CLR((size_t)here, &others);
        pthread_attr_setaffinity_np(attributes, sizeof others, &others);
    }
}
#endif

static void *run_helper(void *argument) {
    helper *self = argument;
#ifdef __GLIBC__
    if (self->confined) {
        sched_setaffinity(0, sizeof self->cores, &self->cores);
    }
#endif
    self->work(self->context, self->worker);
    return NULL;
}

static bool start_helper(helper *self) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
#ifdef __GLIBC__
    start_elsewhere(self, &attributes);
#else
    pthread_attr_setstacksize(&attributes, LO_STACK_BYTES);
#endif
    bool started = pthread_create(&self->thread, &attributes, run_helper, self) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void lo_parallel(unsigned workers, lo_worker_fn work, void *context) {
    helper *helpers = workers > 1 ? calloc(workers, sizeof *helpers) : NULL;
    for (unsigned i = 1; helpers && i < workers; i++) {
        helpers[i] = (helper){.work = work, .context = context, .worker = i};
        helpers[i].started = start_helper(&helpers[i]);
    }
    for (unsigned i = 0; i < workers; i++) {
        if (helpers && helpers[i].started) {
            pthread_join(helpers[i].thread, NULL);
        } else {
            work(context, i);
        }
    }
    free(helpers);
}

_Static_assert(sizeof(pthread_mutex_t) <= sizeof(lo_mutex), "lo_mutex is too small");

void lo_mutex_init(lo_mutex *mutex) {
    pthread_mutex_init((pthread_mutex_t *)mutex, NULL);
}

void lo_mutex_release(lo_mutex *mutex) {
    pthread_mutex_destroy((pthread_mutex_t *)mutex);
}

void lo_lock(lo_mutex *mutex) {
    pthread_mutex_lock((pthread_mutex_t *)mutex);
}

void lo_unlock(lo_mutex *mutex) {
    pthread_mutex_unlock((pthread_mutex_t *)mutex);
}

#endif
