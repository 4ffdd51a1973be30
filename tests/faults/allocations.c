#include "faults/allocations.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

static atomic_long allocations;
static atomic_long failing_allocation;
static atomic_long live_blocks;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_aligned_alloc(size_t alignment, size_t size);
void *__wrap_realloc(void *memory, size_t size);
void __wrap_free(void *memory);

static bool must_fail(void) {
    return ++allocations == failing_allocation;
}

static void *counted(void *memory) {
    live_blocks += memory != NULL;
    return memory;
}

void *__wrap_malloc(size_t size) {
    return must_fail() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return must_fail() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_aligned_alloc(size_t alignment, size_t size) {
    return must_fail() ? NULL : counted(__real_aligned_alloc(alignment, size));
}

void *__wrap_realloc(void *memory, size_t size) {
    if (!memory) {
        return __wrap_malloc(size);
    }
    return must_fail() ? NULL : __real_realloc(memory, size);
}

void __wrap_free(void *memory) {
    live_blocks -= memory != NULL;
    __real_free(memory);
}

void fail_allocation(long failing) {
    allocations = 0;
    failing_allocation = failing;
}

long allocations_made(void) {
    return allocations;
}

long blocks_in_use(void) {
    return live_blocks;
}
