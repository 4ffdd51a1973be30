#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { VECTOR_ALIGNMENT = 64, FIRST_CAPACITY = 8 };

static bool byte_size(size_t count, size_t size, size_t *bytes) {
    if (!lo_multiply(count, size, bytes) || *bytes > PTRDIFF_MAX - VECTOR_ALIGNMENT) {
        return false;
    }
    *bytes = lo_max(*bytes, 1);
    return true;
}

void *lo_alloc(size_t count, size_t size) {
    size_t bytes = 0;
    return byte_size(count, size, &bytes) ? calloc(1, bytes) : NULL;
}

void *lo_alloc_aligned(size_t count, size_t size) {
    size_t bytes = 0;
    if (!byte_size(count, size, &bytes)) {
        return NULL;
    }
    size_t blocks = (bytes + VECTOR_ALIGNMENT - 1) / VECTOR_ALIGNMENT;
    return aligned_alloc(VECTOR_ALIGNMENT, blocks * VECTOR_ALIGNMENT);
}

void *lo_duplicate(const void *source, size_t count, size_t size) {
    size_t bytes = 0;
    void *copy = byte_size(count, size, &bytes) ? malloc(bytes) : NULL;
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
    void *grown = byte_size(wanted, size, &bytes) ? realloc(items, bytes) : NULL;
    if (grown) {
        *capacity = wanted;
    }
    return grown;
}

void lo_free(void *memory) {
    free(memory);
}
