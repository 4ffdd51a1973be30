#include "order/positions.h"

#include "base/memory.h"
#include "base/random.h"

#include <string.h>

enum { FIRST_SLOTS = 256 };

/* The slot that holds the key, or the empty one where it belongs. */
static uint32_t *slot_of(const lo_positions *table, const uint32_t *key, uint32_t length) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < length; i++) {
        hash = (hash + key[i]) * 0x9E3779B97F4A7C15U;
    }
    for (size_t at = (size_t)lo_scramble(hash);; at++) {
        uint32_t *slot = &table->slots[at & (table->slot_count - 1)];
        if (!*slot || (table->words[*slot - 1] == length &&
                       memcmp(table->words + *slot, key, length * sizeof *key) == 0)) {
            return slot;
        }
    }
}

uint32_t lo_positions_find(const lo_positions *table, const uint32_t *key, uint32_t length) {
    return table->count ? *slot_of(table, key, length) : 0;
}

static bool double_slots(lo_positions *table) {
    lo_positions grown = *table;
    grown.slot_count = lo_max(2 * table->slot_count, FIRST_SLOTS);
    if (!(grown.slots = lo_alloc(grown.slot_count, sizeof *grown.slots))) {
        return false;
    }
    for (size_t i = 0; i < table->slot_count; i++) {
        uint32_t entry = table->slots[i];
        if (entry) {
            *slot_of(&grown, table->words + entry, table->words[entry - 1]) = entry;
        }
    }
    lo_free(table->slots);
    *table = grown;
    return true;
}

uint32_t lo_positions_add(lo_positions *table, const uint32_t *key, uint32_t length,
                          uint32_t values) {
    size_t used = table->used + 1 + length + values;
    uint32_t *words = lo_grow(table->words, &table->capacity, used, sizeof *words);
    if (!words) {
        return 0;
    }
    table->words = words;
    if (2 * table->count >= table->slot_count && !double_slots(table)) {
        return 0;
    }
    uint32_t entry = (uint32_t)table->used + 1;
    words[entry - 1] = length;
    memcpy(words + entry, key, length * sizeof *key);
    *slot_of(table, key, length) = entry;
    table->used = used;
    table->count++;
    return entry;
}

void lo_positions_release(lo_positions *table) {
    lo_free(table->words);
    lo_free(table->slots);
    *table = (lo_positions){0};
}
