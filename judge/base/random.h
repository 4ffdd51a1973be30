/* SplitMix64, so that a seed means the same everywhere. */
#ifndef JUDGE_BASE_RANDOM_H
#define JUDGE_BASE_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} judge_random;

static inline uint64_t judge_random_next(judge_random *random) {
    uint64_t value = random->state += UINT64_C(0x9E3779B97F4A7C15);
    value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
    return value ^ value >> 31;
}

/* Input `index` of stream `stream` does not depend on which others were made. */
static inline judge_random judge_random_at(uint64_t seed, uint64_t stream, uint64_t index) {
    judge_random random = {seed};
    random.state = judge_random_next(&random) ^ stream;
    random.state = judge_random_next(&random) ^ index;
    return random;
}

/* `bound` is below 2^32. */
static inline size_t judge_random_below(judge_random *random, size_t bound) {
    return (size_t)((judge_random_next(random) >> 32) * bound >> 32);
}

static inline size_t judge_random_between(judge_random *random, size_t min, size_t max) {
    return min + judge_random_below(random, max - min + 1);
}

static inline bool judge_random_chance(judge_random *random, size_t percent) {
    return judge_random_below(random, 100) < percent;
}

#endif
