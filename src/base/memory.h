/* The library's only way to memory. Each call gives NULL on overflow or when memory runs out. */
#ifndef LO_BASE_MEMORY_H
#define LO_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* Zeroed. A count of 0 still gives a pointer, so that NULL always means failure. */
void *lo_alloc(size_t count, size_t size);
/* Not zeroed, and aligned for any vector instruction. */
void *lo_alloc_aligned(size_t count, size_t size);
void *lo_duplicate(const void *source, size_t count, size_t size);
/* Returns `items` with room for `needed`, growing by doubling. On failure `items` stays valid. */
void *lo_grow(void *items, size_t *capacity, size_t needed, size_t size);
void lo_free(void *memory);

static inline bool lo_multiply(size_t left, size_t right, size_t *product) {
    return !__builtin_mul_overflow(left, right, product);
}

static inline size_t lo_min(size_t left, size_t right) {
    return left < right ? left : right;
}

static inline size_t lo_max(size_t left, size_t right) {
    return left > right ? left : right;
}

#endif
