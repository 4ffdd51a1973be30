/* Column flips keep equal rows equal and unequal rows unequal, so the lit rows are one group of
 * equal rows. A row with z dark lamps takes z flips, and spare flips cancel only in pairs. */
#include "lamps/lamps.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/vector.h"
#include "model/puzzle.h"

#include <string.h>

enum { FIRST_SLOTS = 2 * LO_LAMPS_BATCH };

typedef struct {
    size_t first_row;
    size_t rows;
} row_group;

typedef struct {
    uint32_t hash;
    uint32_t group; /* from 1; 0 is a free slot */
} slot;

struct lightsout_lamps {
    size_t cols;
    size_t words; /* a row */
    size_t rows;
    row_group *groups;
    size_t group_count;
    size_t group_capacity;
    uint64_t *patterns; /* a row for each group, and then those being added */
    size_t pattern_capacity;
    slot *slots; /* open addressing, at most half full */
    size_t slot_count;
};

lightsout_status lightsout_lamps_new(size_t cols, lightsout_lamps **lamps, lightsout_error *error) {
    *lamps = NULL;
    if (cols == 0 || cols > LO_MAX_LIGHTS) {
        return LO_FAIL(error, cols ? LIGHTSOUT_ERROR_LIMIT : LIGHTSOUT_ERROR_ARGUMENT,
                       "a row must have from 1 to %d lamps", LO_MAX_LIGHTS);
    }
    *lamps = lo_alloc(1, sizeof **lamps);
    if (!*lamps) {
        return lo_out_of_memory(error);
    }
    (*lamps)->cols = cols;
    (*lamps)->words = (cols + 63) / 64;
    return LIGHTSOUT_OK;
}

void lightsout_lamps_free(lightsout_lamps *lamps) {
    if (lamps) {
        lo_free(lamps->groups);
        lo_free(lamps->patterns);
        lo_free(lamps->slots);
        lo_free(lamps);
    }
}

static uint64_t *pattern_of(const lightsout_lamps *lamps, size_t group) {
    return lamps->patterns + group * lamps->words;
}

static bool grow_slots(lightsout_lamps *lamps) {
    size_t count = lo_max(2 * lamps->slot_count, FIRST_SLOTS);
    slot *slots = lamps->group_count < LO_MAX_LIGHTS ? lo_alloc(count, sizeof *slots) : NULL;
    if (!slots) {
        return false;
    }
    for (size_t old = 0; old < lamps->slot_count; old++) {
        if (lamps->slots[old].group) {
            size_t at = lamps->slots[old].hash & (count - 1);
            while (slots[at].group) {
                at = (at + 1) & (count - 1);
            }
            slots[at] = lamps->slots[old];
        }
    }
    lo_free(lamps->slots);
    lamps->slots = slots;
    lamps->slot_count = count;
    return true;
}

uint64_t *lo_lamps_reserve(lightsout_lamps *lamps, size_t rows) {
    size_t needed = lamps->group_count + rows;
    row_group *groups = lo_grow(lamps->groups, &lamps->group_capacity, needed, sizeof *groups);
    if (!groups) {
        return NULL;
    }
    lamps->groups = groups;
    uint64_t *patterns =
        lo_grow(lamps->patterns, &lamps->pattern_capacity, needed, lamps->words * sizeof *patterns);
    if (!patterns) {
        return NULL;
    }
    lamps->patterns = patterns;
    if (2 * needed > lamps->slot_count && !grow_slots(lamps)) {
        return NULL;
    }
    return pattern_of(lamps, lamps->group_count);
}

/* Words are hashed separately and then summed, so that the multiplications can overlap. */
static uint32_t hash_row(const uint64_t *row, size_t words) {
    uint64_t sum = 0;
    for (size_t i = 0; i < words; i++) {
        sum += lo_scramble(row[i] + (i + 1) * 0x9E3779B97F4A7C15U);
    }
    return (uint32_t)(sum >> 32);
}

static void count_row(lightsout_lamps *lamps, const uint64_t *row, uint32_t hash) {
    size_t mask = lamps->slot_count - 1;
    slot *found = &lamps->slots[hash & mask];
    while (found->group && (found->hash != hash || memcmp(pattern_of(lamps, found->group - 1), row,
                                                          lamps->words * sizeof *row) != 0)) {
        found = &lamps->slots[(size_t)(found - lamps->slots + 1) & mask];
    }
    if (!found->group) {
        memmove(pattern_of(lamps, lamps->group_count), row, lamps->words * sizeof *row);
        lamps->groups[lamps->group_count++] = (row_group){.first_row = lamps->rows};
        *found = (slot){hash, (uint32_t)lamps->group_count};
    }
    lamps->groups[found->group - 1].rows++;
    lamps->rows++;
}

void lo_lamps_commit(lightsout_lamps *lamps, size_t rows) {
    uint32_t hashes[LO_LAMPS_BATCH];
    size_t first = lamps->group_count;
    for (size_t i = 0; i < rows; i++) {
        hashes[i] = hash_row(pattern_of(lamps, first + i), lamps->words);
        __builtin_prefetch(&lamps->slots[hashes[i] & (lamps->slot_count - 1)]);
    }
    for (size_t i = 0; i < rows; i++) {
        count_row(lamps, pattern_of(lamps, first + i), hashes[i]);
    }
}

static lo_vector as_vector(const lightsout_lamps *lamps, size_t group) {
    return (lo_vector){lamps->cols, 2, pattern_of(lamps, group)};
}

lightsout_status lightsout_lamps_add_row(lightsout_lamps *lamps, const uint8_t *lit,
                                         lightsout_error *error) {
    uint8_t all = 0;
    for (size_t col = 0; col < lamps->cols; col++) {
        all |= lit[col];
    }
    if (all > 1) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "a lamp must be 0 or 1");
    }
    uint64_t *row = lo_lamps_reserve(lamps, 1);
    if (!row) {
        return lo_out_of_memory(error);
    }
    memset(row, 0, lamps->words * sizeof *row);
    lo_vector vector = as_vector(lamps, lamps->group_count);
    lo_vector_write(&vector, 0, lamps->cols, lit);
    lo_lamps_commit(lamps, 1);
    return LIGHTSOUT_OK;
}

size_t lightsout_lamps_rows(const lightsout_lamps *lamps) {
    return lamps->rows;
}

size_t lightsout_lamps_cols(const lightsout_lamps *lamps) {
    return lamps->cols;
}

size_t lightsout_lamps_groups(const lightsout_lamps *lamps) {
    return lamps->group_count;
}

size_t lightsout_lamps_group(const lightsout_lamps *lamps, size_t group, size_t *first_row,
                             uint8_t *lit) {
    if (group >= lamps->group_count) {
        return 0;
    }
    if (first_row) {
        *first_row = lamps->groups[group].first_row;
    }
    for (size_t col = 0; lit && col < lamps->cols; col++) {
        lit[col] = lo_bit(pattern_of(lamps, group), col);
    }
    return lamps->groups[group].rows;
}

static bool can_light(const lightsout_lamps *lamps, size_t group, uint64_t presses) {
    lo_vector row = as_vector(lamps, group);
    uint64_t dark = lamps->cols - lo_vector_cost(&row, NULL);
    return dark <= presses && (presses - dark) % 2 == 0;
}

lightsout_status lightsout_lamps_solve(const lightsout_lamps *lamps, uint64_t presses,
                                       size_t *lit_rows, uint64_t *flips, lightsout_error *error) {
    (void)error;
    size_t best = 0;
    *lit_rows = 0;
    for (size_t group = 0; group < lamps->group_count; group++) {
        if (lamps->groups[group].rows > *lit_rows && can_light(lamps, group, presses)) {
            best = group;
            *lit_rows = lamps->groups[group].rows;
        }
    }
    if (flips) {
        uint64_t spare = presses;
        for (size_t col = 0; col < lamps->cols; col++) {
            flips[col] = *lit_rows > 0 && !lo_bit(pattern_of(lamps, best), col);
            spare -= flips[col];
        }
        flips[0] += spare;
    }
    return LIGHTSOUT_OK;
}
