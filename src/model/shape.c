/* Questions about a puzzle's linear system, apart from its start and target. */
#include "model/puzzle.h"

#include <string.h>

static bool has_offsets(const lightsout_puzzle *puzzle, const lo_offset *offsets, size_t count) {
    return puzzle->offset_count == count &&
           memcmp(puzzle->offsets, offsets, count * sizeof *offsets) == 0;
}

bool lo_is_plain(const lightsout_puzzle *puzzle) {
    return puzzle->kind == LO_STENCIL_GRID && puzzle->states == 2 && !puzzle->wrap &&
           !puzzle->same && has_offsets(puzzle, LO_PLUS, LO_COUNT_OF(LO_PLUS)) &&
           !lightsout_puzzle_uses(puzzle, LIGHTSOUT_HOLES) &&
           !lightsout_puzzle_uses(puzzle, LIGHTSOUT_LOCKED) &&
           !lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED);
}

static bool same_mask(const lightsout_puzzle *left, const lightsout_puzzle *right,
                      lightsout_layer layer) {
    if (left->layers[layer].words && right->layers[layer].words) {
        return lo_vector_compare(&left->layers[layer], &right->layers[layer]) == 0;
    }
    return !lightsout_puzzle_uses(left, layer) && !lightsout_puzzle_uses(right, layer);
}

static bool same_buttons(const lightsout_puzzle *left, const lightsout_puzzle *right) {
    if (left->kind == LO_TILED_GRID) {
        return left->rows == right->rows && left->wrap == right->wrap &&
               left->cylinder == right->cylinder && left->depth == right->depth &&
               strcmp(left->pattern, right->pattern) == 0;
    }
    if (left->kind != LO_WIRED) {
        return left->rows == right->rows && left->wrap == right->wrap &&
               has_offsets(left, right->offsets, right->offset_count);
    }
    size_t starts = (left->buttons + 1) * sizeof *left->wire_starts;
    return memcmp(left->wire_starts, right->wire_starts, starts) == 0 &&
           memcmp(left->wires, right->wires, lo_wire_count(left) * sizeof *left->wires) == 0;
}

bool lo_same_shape(const lightsout_puzzle *left, const lightsout_puzzle *right) {
    return left->kind == right->kind && left->states == right->states &&
           left->lights == right->lights && left->buttons == right->buttons &&
           left->same == right->same && same_buttons(left, right) &&
           same_mask(left, right, LIGHTSOUT_IGNORED) && same_mask(left, right, LIGHTSOUT_HOLES) &&
           same_mask(left, right, LIGHTSOUT_LOCKED);
}
