#include "search/listing/columns.h"

#include "algebra/ring.h"
#include "base/memory.h"
#include "simd/scoring/scoring.h"

/* Turns the marks in `ids`, by parent and step, into the numbers of the level's classes. */
static bool number_classes(lo_column_level *level, uint32_t *ids, size_t parents, size_t length,
                           unsigned states) {
    level->first = lo_alloc(parents + 1, sizeof *level->first);
    level->steps = lo_alloc(lo_min(parents * states, length), 1);
    if (!level->first || !level->steps) {
        return false;
    }
    for (size_t p = 0; p < parents; p++) {
        for (unsigned step = 0; step < states; step++) {
            if (ids[p * states + step]) {
                level->steps[level->count] = (uint8_t)step;
                ids[p * states + step] = (uint32_t)level->count++;
            }
        }
        level->first[p + 1] = (uint32_t)level->count;
    }
    return true;
}

/* A button's unit is 0 until its last value that is not 0 decides it. */
static bool refine(lo_columns *classes, size_t j, const lo_vector *generator,
                   const uint8_t *unit_for) {
    unsigned states = generator->states;
    size_t parents = classes->levels[j + 1].count;
    uint32_t *ids = lo_alloc(parents, states * sizeof *ids);
    if (!ids) {
        return false;
    }
    for (size_t i = 0; i < generator->length; i++) {
        unsigned value = lo_vector_get(generator, i);
        if (classes->units[i] == 0 && value != 0) {
            classes->units[i] = unit_for[value];
        }
        classes->class_of[i] = classes->class_of[i] * states + value * classes->units[i] % states;
        ids[classes->class_of[i]] = 1;
    }
    bool made = number_classes(&classes->levels[j], ids, parents, generator->length, states);
    for (size_t i = 0; made && i < generator->length; i++) {
        classes->class_of[i] = ids[classes->class_of[i]];
    }
    lo_free(ids);
    return made;
}

lightsout_status lo_columns_init(lo_columns *classes, const lo_span *span, size_t length,
                                 unsigned states, lo_control *control) {
    *classes = (lo_columns){
        .class_of = lo_alloc(length, sizeof *classes->class_of),
        .units = lo_alloc(length, 1),
    };
    if (!classes->class_of || !classes->units) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    lo_ring ring;
    lo_ring_init(&ring, states, control->settings->cpu);
    classes->levels[span->count].count = 1;
    for (size_t j = span->count; j-- > 0;) {
        if (lo_should_stop(control)) {
            return LIGHTSOUT_STOPPED;
        }
        if (!refine(classes, j, &span->generators[j], ring.to_divisor)) {
            return LIGHTSOUT_ERROR_MEMORY;
        }
    }
    for (size_t i = 0; i < length; i++) {
        classes->units[i] = classes->units[i] ? classes->units[i] : 1;
    }
    return LIGHTSOUT_OK;
}

/* Goes from a class of level j down to the classes of level `first` that merge into it. Its column
 * is number `index` in a block of `size`, or is all 0 if the size is. */
static void place_classes(const lo_columns *classes, size_t first, size_t j, size_t class,
                          size_t size, size_t index, unsigned prime, uint32_t *places) {
    const lo_column_level *level = &classes->levels[j - 1];
    for (size_t child = level->first[class]; child < level->first[class + 1]; child++) {
        size_t step = level->steps[child];
        if (j - 1 == first) {
            places[child] = size ? (uint32_t)(lo_dense_rows(prime, size) + index) : 0;
        } else {
            place_classes(classes, first, j - 1, child, size ? size * prime : step,
                          step * size + index, prime, places);
        }
    }
}

uint32_t *lo_dense_places(const lo_columns *classes, size_t count, size_t depth, unsigned prime) {
    size_t first = count - depth - 1;
    uint32_t *places = lo_alloc(classes->levels[first].count, sizeof *places);
    if (places) {
        place_classes(classes, first, count, 0, 0, 0, prime, places);
    }
    return places;
}

void lo_columns_release(lo_columns *classes) {
    for (size_t j = 0; j < LO_MAX_DIGITS; j++) {
        lo_free(classes->levels[j].first);
        lo_free(classes->levels[j].steps);
    }
    lo_free(classes->class_of);
    lo_free(classes->units);
}
