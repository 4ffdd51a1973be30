#include "base/memory.h"

#include "base/system/system.h"

#include <string.h>

enum { FIRST_CAPACITY = 8 };

static bool byte_size(size_t count, size_t size, size_t *bytes) {
    if (!lo_multiply(count, size, bytes) || *bytes > PTRDIFF_MAX - LO_VECTOR_ALIGNMENT) {
        return false;
    }
    *bytes = lo_max(*bytes, 1);
    return true;
}

void *lo_alloc(size_t count, size_t size) {
    size_t bytes = 0;
    return byte_size(count, size, &bytes) ? lo_os_zeroed(bytes) : NULL;
}

void *lo_alloc_aligned(size_t count, size_t size) {
    size_t bytes = 0;
    return byte_size(count, size, &bytes) ? lo_os_aligned(bytes) : NULL;
}

void *lo_duplicate(const void *source, size_t count, size_t size) {
    size_t bytes = 0;
    void *copy = byte_size(count, size, &bytes) ? lo_os_resize(NULL, bytes) : NULL;
    if (copy && count > 0) {
        memcpy(copy, source, count * size);
    }
    return copy;
}

void *lo_grow(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity) {
        return items;
    }
    size_t wanted = lo_max(needed, lo_max(*capacity * 2, FIRST_CAPACITY));
    size_t bytes = 0;
    void *grown = byte_size(wanted, size, &bytes) ? lo_os_resize(items, bytes) : NULL;
    if (grown) {
        *capacity = wanted;
    }
    return grown;
}

void lo_free(void *memory) {
    lo_os_free(memory);
}
