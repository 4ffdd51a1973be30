#include "base/vector.h"

#include "base/memory.h"
#include "base/random.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "bits are packed in little-endian words");

static const uint64_t LOW_BIT_OF_EACH_BYTE = 0x0101010101010101U;

bool lo_vector_init(lo_vector *vector, size_t length, unsigned states) {
    *vector = (lo_vector){.length = length, .states = states};
    vector->words = lo_alloc(lo_vector_word_count(vector) + 1, sizeof(uint64_t));
    return vector->words != NULL;
}

bool lo_vector_clone(lo_vector *copy, const lo_vector *source) {
    *copy = *source;
    copy->words = lo_duplicate(source->words, lo_vector_word_count(source) + 1, sizeof(uint64_t));
    return copy->words != NULL;
}

void lo_vector_release(lo_vector *vector) {
    lo_free(vector->words);
    *vector = (lo_vector){0};
}

void lo_vector_assign(lo_vector *vector, const lo_vector *source) {
    memmove(vector->words, source->words, lo_vector_word_count(source) * sizeof(uint64_t));
}

void lo_vector_add(lo_vector *vector, const lo_vector *other, unsigned times) {
    unsigned states = vector->states;
    times %= states;
    if (times == 0) {
        return;
    }
    if (states == 2) {
        for (size_t i = 0, words = lo_vector_word_count(vector); i < words; i++) {
            vector->words[i] ^= other->words[i];
        }
        return;
    }
    uint8_t *values = lo_vector_bytes(vector);
    const uint8_t *added = lo_vector_bytes(other);
    if (times == 1) {
        uint8_t top = (uint8_t)(states - 1);
        for (size_t i = 0, length = vector->length; i < length; i++) {
            uint8_t wrap = values[i] > (uint8_t)(top - added[i]) ? (uint8_t)states : 0;
            values[i] = (uint8_t)(values[i] + added[i] - wrap);
        }
        return;
    }
    /* Sums stay below 2^16, where this reciprocal divides exactly. */
    uint64_t reciprocal = UINT32_MAX / states + 1;
    for (size_t i = 0, length = vector->length; i < length; i++) {
        uint32_t sum = values[i] + times * added[i];
        values[i] = (uint8_t)(sum - (uint32_t)(sum * reciprocal >> 32) * states);
    }
}

int lo_vector_compare(const lo_vector *left, const lo_vector *right) {
    if (left->states != 2) {
        return memcmp(left->words, right->words, left->length);
    }
    for (size_t i = 0, words = lo_vector_word_count(left); i < words; i++) {
        uint64_t different = left->words[i] ^ right->words[i];
        if (different) {
            return (left->words[i] >> __builtin_ctzll(different)) & 1 ? 1 : -1;
        }
    }
    return 0;
}

void lo_vector_fill(lo_vector *vector, unsigned value) {
    if (vector->states != 2) {
        memset(vector->words, (int)value, vector->length);
        return;
    }
    size_t whole = vector->length / 64;
    memset(vector->words, value ? 0xFF : 0, whole * sizeof(uint64_t));
    vector->words[whole] = value ? ((uint64_t)1 << (vector->length % 64)) - 1 : 0;
}

bool lo_vector_is_zero(const lo_vector *vector) {
    for (size_t i = 0, words = lo_vector_word_count(vector); i < words; i++) {
        if (vector->words[i]) {
            return false;
        }
    }
    return true;
}

uint64_t lo_vector_cost(const lo_vector *vector, const uint32_t *costs) {
    uint64_t total = 0;
    if (!costs && vector->states == 2) {
        for (size_t i = 0, words = lo_vector_word_count(vector); i < words; i++) {
            total += (uint64_t)__builtin_popcountll(vector->words[i]);
        }
        return total;
    }
    for (size_t i = 0; i < vector->length; i++) {
        total += (uint64_t)lo_vector_get(vector, i) * (costs ? costs[i] : 1);
    }
    return total;
}

uint64_t lo_vector_support(const lo_vector *vector) {
    if (vector->states == 2) {
        return lo_vector_cost(vector, NULL);
    }
    uint64_t support = 0;
    for (size_t i = 0; i < vector->length; i++) {
        support += lo_vector_bytes(vector)[i] != 0;
    }
    return support;
}

uint64_t lo_vector_hash(const lo_vector *vector, uint64_t hash) {
    hash = lo_hash_add(hash, vector->length);
    for (size_t i = 0, words = lo_vector_word_count(vector); i < words; i++) {
        hash = lo_hash_add(hash, vector->words[i]);
    }
    return hash;
}

/* Bit i of `bits` becomes byte i. */
static uint64_t spread_bits(uint8_t bits) {
    uint64_t picked = bits * LOW_BIT_OF_EACH_BYTE & 0x8040201008040201U;
    return (picked + 0x7F * LOW_BIT_OF_EACH_BYTE) >> 7 & LOW_BIT_OF_EACH_BYTE;
}

size_t lo_vector_read(const lo_vector *vector, size_t first, size_t count, uint8_t *values) {
    if (first >= vector->length || count == 0) {
        return 0;
    }
    count = lo_min(count, vector->length - first);
    if (vector->states != 2) {
        memcpy(values, lo_vector_bytes(vector) + first, count);
        return count;
    }
    size_t done = 0;
    for (; done + 8 <= count; done += 8) {
        uint64_t spread = spread_bits((uint8_t)lo_bit_window(vector->words, first + done));
        memcpy(values + done, &spread, sizeof spread);
    }
    for (; done < count; done++) {
        values[done] = lo_bit(vector->words, first + done);
    }
    return count;
}

void lo_vector_write(lo_vector *vector, size_t first, size_t count, const uint8_t *values) {
    if (count == 0) {
        return;
    }
    uint8_t *bytes = lo_vector_bytes(vector);
    if (vector->states != 2) {
        memcpy(bytes + first, values, count);
        return;
    }
    size_t done = 0;
    for (; done < count && (first + done) % 8 != 0; done++) {
        lo_vector_set(vector, first + done, values[done]);
    }
    for (; done + 8 <= count; done += 8) {
        uint64_t spread = 0;
        memcpy(&spread, values + done, sizeof spread);
        /* The product gathers the low bit of each byte in its top byte. */
        bytes[(first + done) / 8] = (uint8_t)(spread * 0x0102040810204080U >> 56);
    }
    for (; done < count; done++) {
        lo_vector_set(vector, first + done, values[done]);
    }
}
