/* The port to Windows. */
#include "base/system/system.h"

#include <process.h>
#include <stdlib.h>
#include <windows.h>

double lo_now(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
}

bool lo_os_has_pmull(void) {
    return false;
}

/* There is no aligned_alloc, and _aligned_malloc has a free of its own. So each block starts some
 * way into its allocation, and the byte before it says how far. */
static void *placed(unsigned char *allocation, size_t offset) {
    if (!allocation) {
        return NULL;
    }
    allocation[offset - 1] = (unsigned char)offset;
    return allocation + offset;
}

static size_t offset_of(const unsigned char *block) {
    return block ? block[-1] : MEMORY_ALLOCATION_ALIGNMENT;
}

static void *allocation_of(unsigned char *block) {
    return block ? block - offset_of(block) : NULL;
}

void *lo_os_zeroed(size_t bytes) {
    return placed(calloc(1, bytes + offset_of(NULL)), offset_of(NULL));
}

void *lo_os_aligned(size_t bytes) {
    unsigned char *allocation = malloc(bytes + LO_VECTOR_ALIGNMENT);
    return placed(allocation, LO_VECTOR_ALIGNMENT - (uintptr_t)allocation % LO_VECTOR_ALIGNMENT);
}

void *lo_os_resize(void *block, size_t bytes) {
    size_t offset = offset_of(block);
    return placed(realloc(allocation_of(block), bytes + offset), offset);
}

void lo_os_free(void *block) {
    free(allocation_of(block));
}

/* The mask is empty for a process that spans groups of 64 processors. */
size_t lo_os_threads(unsigned asked) {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    return asked > 0 ? asked
           : allowed ? (size_t)__builtin_popcountll(allowed)
                     : GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

typedef struct {
    HANDLE thread;
    lo_worker_fn work;
    void *context;
    unsigned worker;
} helper;

static unsigned __stdcall run_helper(void *argument) {
    const helper *self = argument;
    self->work(self->context, self->worker);
    return 0;
}

void lo_parallel(unsigned workers, lo_worker_fn work, void *context) {
    helper *helpers = workers > 1 ? calloc(workers, sizeof *helpers) : NULL;
    for (unsigned i = 1; helpers && i < workers; i++) {
        helpers[i] = (helper){.work = work, .context = context, .worker = i};
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        helpers[i].thread = (HANDLE)_beginthreadex(NULL, LO_STACK_BYTES, run_helper, &helpers[i],
                                                   STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    }
    for (unsigned i = 0; i < workers; i++) {
        if (helpers && helpers[i].thread) {
            WaitForSingleObject(helpers[i].thread, INFINITE);
            CloseHandle(helpers[i].thread);
        } else {
            work(context, i);
        }
    }
    free(helpers);
}

_Static_assert(sizeof(SRWLOCK) <= sizeof(lo_mutex), "lo_mutex is too small");

void lo_mutex_init(lo_mutex *mutex) {
    InitializeSRWLock((SRWLOCK *)mutex);
}

void lo_mutex_release(lo_mutex *mutex) {
    (void)mutex;
}

void lo_lock(lo_mutex *mutex) {
    AcquireSRWLockExclusive((SRWLOCK *)mutex);
}

void lo_unlock(lo_mutex *mutex) {
    ReleaseSRWLockExclusive((SRWLOCK *)mutex);
}
