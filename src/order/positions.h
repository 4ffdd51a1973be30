/* A hash table of positions. A position is a list of words, and is kept whole, so that two are
 * never taken for one. */
#ifndef LO_ORDER_POSITIONS_H
#define LO_ORDER_POSITIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts zeroed. An entry is a place in `words`, and never 0. */
typedef struct {
    uint32_t *words; /* for each entry: the key's length, the key, and the caller's values */
    size_t used;
    size_t capacity;
    uint32_t *slots;
    size_t slot_count;
    size_t count;
} lo_positions;

/* The entry, or 0. */
uint32_t lo_positions_find(const lo_positions *table, const uint32_t *key, uint32_t length);
/* A new entry with room for so many values, or 0 when out of memory. Entries' words may move. */
uint32_t lo_positions_add(lo_positions *table, const uint32_t *key, uint32_t length,
                          uint32_t values);
/* Leaves it empty, and ready for use. */
void lo_positions_release(lo_positions *table);

static inline uint32_t *lo_position_key(const lo_positions *table, uint32_t entry) {
    return table->words + entry;
}

static inline uint32_t *lo_position_values(const lo_positions *table, uint32_t entry) {
    return table->words + entry + table->words[entry - 1];
}

#endif
