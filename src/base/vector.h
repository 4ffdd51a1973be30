/* A list of values modulo `states`: one bit each for two states, else one byte each.
 * Value i of a two-state vector is bit i % 64 of word i / 64. Storage past `length` stays 0,
 * and includes one spare word, so that a 64-bit window may start at any value. */
#ifndef LO_BASE_VECTOR_H
#define LO_BASE_VECTOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t length;
    unsigned states;
    uint64_t *words; /* NULL in a zeroed struct, which is safe to release */
} lo_vector;

/* Both give false when out of memory. A new vector is all 0. */
bool lo_vector_init(lo_vector *vector, size_t length, unsigned states);
bool lo_vector_clone(lo_vector *copy, const lo_vector *source);
void lo_vector_release(lo_vector *vector);

/* Words in use, without the spare one. */
static inline size_t lo_vector_word_count(const lo_vector *vector) {
    return vector->states == 2 ? (vector->length + 63) / 64 : (vector->length + 7) / 8;
}

static inline uint8_t *lo_vector_bytes(const lo_vector *vector) {
    return (uint8_t *)vector->words;
}

static inline bool lo_bit(const uint64_t *words, size_t index) {
    return (words[index / 64] >> (index % 64)) & 1;
}

static inline void lo_flip_bit(uint64_t *words, size_t index) {
    words[index / 64] ^= (uint64_t)1 << (index % 64);
}

/* The 64 bits from `index` on. It reads the word after the one that holds `index`. */
static inline uint64_t lo_bit_window(const uint64_t *words, size_t index) {
    size_t shift = index % 64;
    return words[index / 64] >> shift | words[index / 64 + 1] << 1 << (63 - shift);
}

static inline unsigned lo_vector_get(const lo_vector *vector, size_t index) {
    return vector->states == 2 ? lo_bit(vector->words, index) : lo_vector_bytes(vector)[index];
}

static inline void lo_vector_set(lo_vector *vector, size_t index, unsigned value) {
    if (vector->states == 2) {
        vector->words[index / 64] ^= (uint64_t)(lo_bit(vector->words, index) ^ value)
                                     << (index % 64);
    } else {
        lo_vector_bytes(vector)[index] = (uint8_t)value;
    }
}

/* In the calls below, both vectors have the same length and states. */
void lo_vector_assign(lo_vector *vector, const lo_vector *source);
/* vector += times * other */
void lo_vector_add(lo_vector *vector, const lo_vector *other, unsigned times);
/* Negative, 0 or positive, in the lexicographic order of the tie rule. */
int lo_vector_compare(const lo_vector *left, const lo_vector *right);

void lo_vector_fill(lo_vector *vector, unsigned value);
bool lo_vector_is_zero(const lo_vector *vector);
/* The sum of the values, weighted by `costs` unless that is NULL. */
uint64_t lo_vector_cost(const lo_vector *vector, const uint32_t *costs);
/* How many values are not 0. */
uint64_t lo_vector_support(const lo_vector *vector);
uint64_t lo_vector_hash(const lo_vector *vector, uint64_t hash);
/* Copies out up to `count` values, a byte each, and returns how many there were. */
size_t lo_vector_read(const lo_vector *vector, size_t first, size_t count, uint8_t *values);
/* The range must fit, and each value must be below `states`. */
void lo_vector_write(lo_vector *vector, size_t first, size_t count, const uint8_t *values);

#endif
