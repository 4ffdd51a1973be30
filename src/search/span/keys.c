#include "search/span/keys.h"

#include "base/memory.h"
#include "base/random.h"

#include <string.h>

enum { FIRST_SLOT_BITS = 5, MAX_SLOT_BITS = 30 };

lo_packing lo_packing_for(unsigned states) {
    unsigned bits = states == 2 ? 1 : 33 - (unsigned)__builtin_clz(states - 1);
    lo_packing packing = {.states = states, .bits = bits, .per_word = 64 / bits};
    for (unsigned field = 0; field < packing.per_word; field++) {
        packing.ones |= (uint64_t)1 << field * bits;
    }
    packing.bias = states == 2 ? 0 : packing.ones * ((1U << (bits - 1)) - states);
    return packing;
}

static uint64_t hash_of(const lo_key_set *set, const uint64_t *key) {
    uint64_t hash = 0;
    for (size_t i = 0; i < set->words; i++) {
        hash = lo_hash_add(hash, key[i]);
    }
    return hash & ~(uint64_t)UINT32_MAX;
}

static size_t home_of(uint64_t hash, unsigned slot_bits) {
    return (size_t)(hash >> (64 - slot_bits));
}

/* The slot that holds the key, or the empty one where it belongs. */
static inline uint64_t *slot_for(const lo_key_set *set, const uint64_t *key, uint64_t hash) {
    size_t mask = ((size_t)1 << set->slot_bits) - 1;
    for (size_t i = home_of(hash, set->slot_bits);; i = (i + 1) & mask) {
        uint64_t slot = set->slots[i];
        if (slot == 0) {
            return &set->slots[i];
        }
        if ((slot ^ hash) >> 32 == 0) {
            const uint64_t *held = lo_key(set, (uint32_t)slot - 1);
            if (set->words == 1 ? *held == *key : !memcmp(held, key, set->words * sizeof *key)) {
                return &set->slots[i];
            }
        }
    }
}

static bool double_slots(lo_key_set *set) {
    unsigned bits = set->slots ? set->slot_bits + 1 : FIRST_SLOT_BITS;
    size_t size = (size_t)1 << bits;
    uint64_t *slots = bits <= MAX_SLOT_BITS ? lo_alloc(size, sizeof *slots) : NULL;
    if (!slots) {
        return false;
    }
    for (size_t old = 0; set->slots && old < size / 2; old++) {
        if (set->slots[old]) {
            size_t i = home_of(set->slots[old], bits);
            while (slots[i]) {
                i = (i + 1) & (size - 1);
            }
            slots[i] = set->slots[old];
        }
    }
    lo_free(set->slots);
    set->slots = slots;
    set->slot_bits = bits;
    return true;
}

uint32_t lo_keys_find(const lo_key_set *set, const uint64_t *key) {
    return set->slots ? (uint32_t)*slot_for(set, key, hash_of(set, key)) - 1 : LO_NO_KEY;
}

uint32_t lo_keys_add(lo_key_set *set, const uint64_t *key) {
    if ((!set->slots || set->count * 2 >= (size_t)1 << set->slot_bits) && !double_slots(set)) {
        return LO_NO_KEY;
    }
    uint64_t hash = hash_of(set, key);
    uint64_t *slot = slot_for(set, key, hash);
    if (*slot == 0) {
        uint64_t *keys =
            lo_grow(set->keys, &set->capacity, set->count + 1, set->words * sizeof *key);
        if (!keys) {
            return LO_NO_KEY;
        }
        set->keys = keys;
        for (size_t i = 0; i < set->words; i++) {
            keys[set->count * set->words + i] = key[i];
        }
        *slot = hash | ++set->count;
    }
    return (uint32_t)*slot - 1;
}

void lo_keys_prefetch(const lo_key_set *set, const uint64_t *key) {
    if (set->slots) {
        __builtin_prefetch(&set->slots[home_of(hash_of(set, key), set->slot_bits)]);
    }
}

void lo_keys_clear(lo_key_set *set) {
    size_t size = (size_t)1 << set->slot_bits;
    if (set->slots && size <= 8 * set->count + ((size_t)1 << FIRST_SLOT_BITS)) {
        memset(set->slots, 0, size * sizeof *set->slots);
    } else {
        lo_free(set->slots);
        set->slots = NULL;
    }
    set->count = 0;
}

void lo_keys_release(lo_key_set *set) {
    lo_free(set->keys);
    lo_free(set->slots);
    *set = (lo_key_set){.words = set->words};
}
