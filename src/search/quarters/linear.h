/* Linear algebra on the coordinates that the quarters method gives to kernel vectors. */
#ifndef LO_SEARCH_QUARTERS_LINEAR_H
#define LO_SEARCH_QUARTERS_LINEAR_H

#include "simd/pairs/pairs.h"

enum { LO_CLASSES = 4, LO_MAX_NULLITY = 128, LO_POINT_WORDS = LO_CLASSES + LO_MAX_NULLITY / 64 };

/* A kernel vector: its choice in each class, then one bit for each generator in it. */
typedef struct {
    uint64_t words[LO_POINT_WORDS];
} lo_point;

static inline void lo_point_add(lo_point *point, const lo_point *other) {
    for (size_t i = 0; i < LO_POINT_WORDS; i++) {
        point->words[i] ^= other->words[i];
    }
}

/* Brings one word of the points to reduced echelon form, and returns its rank. Each of the first
 * `rank` points has its pivot at its lowest bit there; the rest are 0 there. */
size_t lo_eliminate(lo_point *points, size_t count, size_t word);

/* Makes the map that sends every choice of `bits` bits to 0. False when out of memory. */
bool lo_affine_init(lo_affine *map, size_t bits, size_t width);
void lo_affine_release(lo_affine *map);
/* Adds `count` words to the image of each choice that has `bit`, or of every choice. */
void lo_affine_add(lo_affine *map, size_t bit, const uint64_t *image, size_t count);
void lo_affine_shift(lo_affine *map, const uint64_t *image, size_t count);

/* For maps of width 1. */
static inline uint64_t lo_affine_word(const lo_affine *map, uint64_t choice) {
    uint64_t image = 0;
    for (size_t digit = 0; digit < map->digits; digit++, choice /= LO_DIGIT_VALUES) {
        image ^= map->rows[digit * LO_DIGIT_VALUES + choice % LO_DIGIT_VALUES];
    }
    return image;
}

/* For maps as wide as a point: adds the image to `point`. */
static inline void lo_affine_point(const lo_affine *map, uint64_t choice, lo_point *point) {
    const lo_point *rows = (const lo_point *)map->rows;
    for (size_t digit = 0; digit < map->digits; digit++, choice /= LO_DIGIT_VALUES) {
        lo_point_add(point, &rows[digit * LO_DIGIT_VALUES + choice % LO_DIGIT_VALUES]);
    }
}

#endif
