/* Lists of values packed into words, and sets of them. */
#ifndef LO_SEARCH_SPAN_KEYS_H
#define LO_SEARCH_SPAN_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Fields of a word that add modulo `states` all at once. Above two states each has a carry bit. */
typedef struct {
    unsigned states;
    unsigned bits; /* of a field */
    unsigned per_word;
    uint64_t ones; /* 1 in every field */
    uint64_t bias; /* makes a field that has reached `states` carry */
} lo_packing;

lo_packing lo_packing_for(unsigned states);

static inline uint64_t lo_packed_add(const lo_packing *packing, uint64_t left, uint64_t right) {
    if (packing->states == 2) {
        return left ^ right;
    }
    uint64_t sum = left + right;
    return sum - ((sum + packing->bias) >> (packing->bits - 1) & packing->ones) * packing->states;
}

static inline unsigned lo_packed_get(const lo_packing *packing, uint64_t word, unsigned field) {
    return (unsigned)(word >> field * packing->bits) & ((1U << packing->bits) - 1);
}

#define LO_NO_KEY UINT32_MAX

/* Numbers its keys in the order in which they come. Start it as {.words = ...}. */
typedef struct {
    size_t words; /* of a key */
    size_t count;
    uint64_t *keys;
    size_t capacity;
    uint64_t *slots; /* the top half of a key's hash, over its number plus 1 */
    unsigned slot_bits;
} lo_key_set;

static inline const uint64_t *lo_key(const lo_key_set *set, size_t number) {
    return set->keys + number * set->words;
}

/* The key's number, or LO_NO_KEY. */
uint32_t lo_keys_find(const lo_key_set *set, const uint64_t *key);
/* The key's number, which is the old count if it is new; LO_NO_KEY when out of memory. */
uint32_t lo_keys_add(lo_key_set *set, const uint64_t *key);
/* Starts to load what looking for the key will need. */
void lo_keys_prefetch(const lo_key_set *set, const uint64_t *key);
/* Takes time in proportion to the keys that it held. */
void lo_keys_clear(lo_key_set *set);
void lo_keys_release(lo_key_set *set);

#endif
