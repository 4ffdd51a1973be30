/* The values that a puzzle holds for each light. */
#include "base/error.h"
#include "base/memory.h"
#include "model/puzzle.h"

#include <string.h>

static unsigned layer_states(const lightsout_puzzle *puzzle, lightsout_layer layer) {
    return layer <= LIGHTSOUT_TARGET ? puzzle->states : 2;
}

/* Checks that `largest` may go in the layer, and gives the layer storage if it needs any. */
static lightsout_status admit(lightsout_puzzle *puzzle, lightsout_layer layer, unsigned largest,
                              lightsout_error *error) {
    if ((unsigned)layer >= LO_LAYER_COUNT) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "there is no layer %d", (int)layer);
    }
    unsigned states = layer_states(puzzle, layer);
    if (largest >= states) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the value %u is not between 0 and %u",
                       largest, states - 1);
    }
    if (largest == 0 || puzzle->layers[layer].words) {
        return LIGHTSOUT_OK;
    }
    if (layer >= LIGHTSOUT_HOLES && puzzle->kind == LO_WIRED) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "holes and locked cells need a grid, and this puzzle is not one");
    }
    return lo_vector_init(&puzzle->layers[layer], puzzle->lights, states) ? LIGHTSOUT_OK
                                                                          : lo_out_of_memory(error);
}

/* `values` advances by `stride`, which is 0 for one value on all the lights. */
static lightsout_status check_own_states(const lightsout_puzzle *puzzle, lightsout_layer layer,
                                         size_t first, size_t count, const uint8_t *values,
                                         size_t stride, lightsout_error *error) {
    for (size_t i = 0; lo_is_mixed(puzzle) && layer <= LIGHTSOUT_TARGET && i < count; i++) {
        unsigned states = lo_light_states(puzzle, first + i);
        if (values[i * stride] >= states) {
            return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                           "light %zu has the states 0 to %u, and cannot be %u", first + i + 1,
                           states - 1, values[i * stride]);
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_puzzle_set(lightsout_puzzle *puzzle, lightsout_layer layer, size_t first,
                                      size_t count, const uint8_t *values, lightsout_error *error) {
    if (first > puzzle->lights || count > puzzle->lights - first) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "%zu values from light %zu on do not fit in %zu lights", count, first,
                       puzzle->lights);
    }
    uint8_t largest = 0;
    for (size_t i = 0; i < count; i++) {
        largest = values[i] > largest ? values[i] : largest;
    }
    LO_TRY(check_own_states(puzzle, layer, first, count, values, 1, error));
    LO_TRY(admit(puzzle, layer, largest, error));
    if (puzzle->layers[layer].words) {
        lo_vector_write(&puzzle->layers[layer], first, count, values);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_puzzle_fill(lightsout_puzzle *puzzle, lightsout_layer layer,
                                       unsigned value, lightsout_error *error) {
    LO_TRY(admit(puzzle, layer, value, error));
    LO_TRY(
        check_own_states(puzzle, layer, 0, puzzle->lights, &(uint8_t){(uint8_t)value}, 0, error));
    if (puzzle->layers[layer].words) {
        lo_vector_fill(&puzzle->layers[layer], value);
    }
    return LIGHTSOUT_OK;
}

bool lightsout_puzzle_uses(const lightsout_puzzle *puzzle, lightsout_layer layer) {
    return (unsigned)layer < LO_LAYER_COUNT && puzzle->layers[layer].words &&
           !lo_vector_is_zero(&puzzle->layers[layer]);
}

size_t lightsout_puzzle_get(const lightsout_puzzle *puzzle, lightsout_layer layer, size_t first,
                            size_t count, uint8_t *values) {
    if ((unsigned)layer >= LO_LAYER_COUNT || first >= puzzle->lights || count == 0) {
        return 0;
    }
    if (puzzle->layers[layer].words) {
        return lo_vector_read(&puzzle->layers[layer], first, count, values);
    }
    count = lo_min(count, puzzle->lights - first);
    memset(values, 0, count);
    return count;
}

static void clear_masked(lo_vector *vector, const lo_vector *mask) {
    for (size_t word = 0; mask->words && word < lo_vector_word_count(mask); word++) {
        for (uint64_t bits = mask->words[word]; bits; bits &= bits - 1) {
            lo_vector_set(vector, word * 64 + (size_t)__builtin_ctzll(bits), 0);
        }
    }
}

bool lo_needed_change(const lightsout_puzzle *puzzle, lo_vector *change) {
    if (!lo_vector_init(change, puzzle->lights, puzzle->states)) {
        return false;
    }
    if (!puzzle->same && puzzle->layers[LIGHTSOUT_TARGET].words) {
        lo_vector_assign(change, &puzzle->layers[LIGHTSOUT_TARGET]);
    }
    lo_vector_add(change, &puzzle->layers[LIGHTSOUT_START], puzzle->states - 1);
    clear_masked(change, &puzzle->layers[LIGHTSOUT_HOLES]);
    clear_masked(change, &puzzle->layers[LIGHTSOUT_IGNORED]);
    return true;
}
