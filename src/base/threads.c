#include "base/threads.h"

#include "base/memory.h"

#ifdef __wasm__

unsigned lo_thread_count(const lo_control *control) {
    (void)control;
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

#include <sched.h>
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

static size_t core_count(void) {
#ifdef __linux__
    /* A batch system or a container may grant fewer cores than the machine has. */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (size_t)CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (size_t)online : 1;
}

unsigned lo_thread_count(const lo_control *control) {
    unsigned asked = control->settings->threads;
    return (unsigned)lo_min(asked ? asked : core_count(), LO_MAX_THREADS);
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
#endif
    bool started = pthread_create(&self->thread, &attributes, run_helper, self) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void lo_parallel(unsigned workers, lo_worker_fn work, void *context) {
    helper *helpers = workers > 1 ? lo_alloc(workers, sizeof *helpers) : NULL;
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
    lo_free(helpers);
}

void lo_mutex_init(lo_mutex *mutex) {
    *mutex = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
}

void lo_mutex_release(lo_mutex *mutex) {
    pthread_mutex_destroy(mutex);
}

void lo_lock(lo_mutex *mutex) {
    pthread_mutex_lock(mutex);
}

void lo_unlock(lo_mutex *mutex) {
    pthread_mutex_unlock(mutex);
}

#endif
