#include "search/quarters/linear.h"

#include "base/memory.h"

size_t lo_eliminate(lo_point *points, size_t count, size_t word) {
    size_t rank = 0;
    for (uint64_t bit = 1; bit && rank < count; bit <<= 1) {
        size_t found = rank;
        while (found < count && !(points[found].words[word] & bit)) {
            found++;
        }
        if (found == count) {
            continue;
        }
        lo_point pivot = points[found];
        points[found] = points[rank];
        for (size_t i = 0; i < count; i++) {
            if (points[i].words[word] & bit) {
                lo_point_add(&points[i], &pivot);
            }
        }
        points[rank++] = pivot;
    }
    return rank;
}

bool lo_affine_init(lo_affine *map, size_t bits, size_t width) {
    map->digits = lo_max((bits + LO_DIGIT_BITS - 1) / LO_DIGIT_BITS, 1);
    map->width = width;
    map->rows = lo_alloc(map->digits * LO_DIGIT_VALUES, width * sizeof *map->rows);
    return map->rows != NULL;
}

void lo_affine_release(lo_affine *map) {
    lo_free(map->rows);
    map->rows = NULL;
}

static void add_to_rows(lo_affine *map, size_t digit, size_t needed, const uint64_t *image,
                        size_t count) {
    for (size_t value = 0; value < LO_DIGIT_VALUES; value++) {
        uint64_t *row = map->rows + (digit * LO_DIGIT_VALUES + value) * map->width;
        for (size_t i = 0; (value & needed) == needed && i < count; i++) {
            row[i] ^= image[i];
        }
    }
}

void lo_affine_add(lo_affine *map, size_t bit, const uint64_t *image, size_t count) {
    add_to_rows(map, bit / LO_DIGIT_BITS, (size_t)1 << bit % LO_DIGIT_BITS, image, count);
}

void lo_affine_shift(lo_affine *map, const uint64_t *image, size_t count) {
    add_to_rows(map, 0, 0, image, count);
}
