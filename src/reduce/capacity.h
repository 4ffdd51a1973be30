/* The limits on the size of a reduction; docs/limits.md lists them. */
#ifndef LO_REDUCE_CAPACITY_H
#define LO_REDUCE_CAPACITY_H

#include <stdint.h>

enum { LO_MAX_TERMS = 1 << 28, LO_MAX_DENSE_MIB = 1024, LO_MAX_SPAN_MIB = 512 };

/* The mebibytes that a matrix takes, rounded up. */
static inline uint64_t lo_mebibytes(uint64_t values, unsigned states) {
    uint64_t per_mebibyte = states == 2 ? 8 << 20 : 1 << 20;
    return (values + per_mebibyte - 1) / per_mebibyte;
}

#endif
