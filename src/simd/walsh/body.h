/* The kernels of walsh.h on generic vectors. The including file defines VECTOR_BYTES and KERNELS,
 * and MAGNITUDE_16 and ANY_SET where it has an instruction that compilers do not find. */
#include "simd/walsh/walsh.h"

#include <string.h>

#define PASTE(left, right) left##right
#define JOIN(left, right) PASTE(left, right)
#define INLINE static inline __attribute__((always_inline))
#ifdef __clang__
#define UNROLLED
#else
#define UNROLLED _Pragma("GCC unroll 32")
#endif

enum { RADIX = 1 << LO_WALSH_PASS_BITS, USUAL_ROWS = RADIX * RADIX * RADIX, NOTED_ROWS = 32 };

typedef uint64_t words __attribute__((vector_size(VECTOR_BYTES)));

typedef struct {
    const lo_walsh_plan *plan;
    uint64_t first;
    uint64_t count;
    lo_sink *sink;
} request;

INLINE bool any_set(words bits) {
#ifdef ANY_SET
    return ANY_SET(bits);
#else
    uint64_t all = 0;
    UNROLLED for (size_t i = 0; i < VECTOR_BYTES / sizeof all; i++) {
        all |= bits[i];
    }
    return all != 0;
#endif
}

/* One below the floor, moved into the range of a lane. */
INLINE int64_t highest_unwanted(const request *asked) {
    int64_t reach = asked->plan->reach;
    int64_t floor = asked->sink->floor;
    return floor > reach ? reach : floor < -reach ? -reach - 1 : floor - 1;
}

INLINE void deliver(const request *asked, uint64_t choice, int64_t score) {
    if (score >= asked->sink->floor && choice - asked->first < asked->count) {
        asked->sink->take(asked->sink, choice, score);
    }
}

#define LANE_BITS 16
#include "simd/walsh/lanes.h"
#define LANE_BITS 32
#include "simd/walsh/lanes.h"
#define LANE_BITS 64
#include "simd/walsh/lanes.h"

const lo_walsh_kernels KERNELS = {VECTOR_BYTES, {block16, block32, block64}};
