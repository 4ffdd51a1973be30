/* Making, copying and describing a puzzle. */
#include "model/puzzle.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

lightsout_status lo_check_general_size(size_t count, lightsout_error *error) {
    if (count > LO_MAX_GENERAL_LIGHTS) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT,
                       "only a plain two-state board may have more than %d lights or buttons",
                       LO_MAX_GENERAL_LIGHTS);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_new_puzzle(lo_kind kind, size_t lights, unsigned states,
                               lightsout_puzzle **puzzle, lightsout_error *error) {
    if (states < 2 || states > LO_MAX_STATES) {
        return LO_FAIL(error, states < 2 ? LIGHTSOUT_ERROR_ARGUMENT : LIGHTSOUT_ERROR_LIMIT,
                       "a light has 2 to %d states, not %u", LO_MAX_STATES, states);
    }
    if (lights == 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "a puzzle needs at least one light");
    }
    if (states > 2) {
        LO_TRY(lo_check_general_size(lights, error));
    }
    lightsout_puzzle *made = lo_alloc(1, sizeof *made);
    if (!made || !lo_vector_init(&made->layers[LIGHTSOUT_START], lights, states)) {
        lo_free(made);
        return lo_out_of_memory(error);
    }
    made->kind = kind;
    made->states = states;
    made->lights = lights;
    made->depth = 1;
    made->par = -1;
    *puzzle = made;
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_puzzle_new_wired(size_t lights, unsigned states,
                                            lightsout_puzzle **puzzle, lightsout_error *error) {
    *puzzle = NULL;
    if (lights > LO_MAX_LIGHTS) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT, "%zu lights are past the limit of %d", lights,
                       LO_MAX_LIGHTS);
    }
    LO_TRY(lo_new_puzzle(LO_WIRED, lights, states, puzzle, error));
    (*puzzle)->wire_starts = lo_alloc(1, sizeof(uint32_t));
    (*puzzle)->wires = lo_alloc(0, sizeof(uint32_t));
    (*puzzle)->wire_start_capacity = 1;
    if (!(*puzzle)->wire_starts || !(*puzzle)->wires) {
        lightsout_puzzle_free(*puzzle);
        *puzzle = NULL;
        return lo_out_of_memory(error);
    }
    return LIGHTSOUT_OK;
}

static void *copy_items(const void *source, size_t count, size_t size, bool *whole) {
    void *copy = source ? lo_duplicate(source, count, size) : NULL;
    *whole = *whole && (copy || !source);
    return copy;
}

static char *copy_text(const char *text, bool *whole) {
    return copy_items(text, text ? strlen(text) + 1 : 0, 1, whole);
}

static lo_labels copy_labels(const lo_labels *labels, bool *whole) {
    lo_labels copy = {copy_items(labels->texts, labels->count, sizeof(char *), whole), 0, 0};
    for (; copy.texts && copy.count < labels->count; copy.count++) {
        copy.texts[copy.count] = copy_text(labels->texts[copy.count], whole);
    }
    copy.capacity = copy.count;
    return copy;
}

static lightsout_puzzle *copy_from_layer(const lightsout_puzzle *puzzle, lightsout_layer first) {
    lightsout_puzzle *copy = lo_duplicate(puzzle, 1, sizeof *puzzle);
    if (!copy) {
        return NULL;
    }
    bool whole = true;
    for (unsigned layer = 0; layer < LO_LAYER_COUNT; layer++) {
        copy->layers[layer] = (lo_vector){0};
        if (layer >= first && puzzle->layers[layer].words) {
            whole = lo_vector_clone(&copy->layers[layer], &puzzle->layers[layer]) && whole;
        }
    }
    copy->cost_capacity = puzzle->buttons;
    copy->wire_start_capacity = puzzle->buttons + 1;
    copy->wire_capacity = lo_wire_count(puzzle);
    copy->costs = copy_items(puzzle->costs, copy->cost_capacity, sizeof(uint32_t), &whole);
    copy->wire_starts =
        copy_items(puzzle->wire_starts, copy->wire_start_capacity, sizeof(uint32_t), &whole);
    copy->wires = copy_items(puzzle->wires, copy->wire_capacity, sizeof(uint32_t), &whole);
    copy->offsets = copy_items(puzzle->offsets, puzzle->offset_count, sizeof(lo_offset), &whole);
    copy->strokes = copy_items(puzzle->strokes, puzzle->stroke_count, sizeof(lo_stroke), &whole);
    copy->states_lacked = copy_items(puzzle->states_lacked, puzzle->lights, 1, &whole);
    copy->range_capacity = puzzle->range_count;
    copy->ranges = copy_items(puzzle->ranges, puzzle->range_count, sizeof(lo_press_range), &whole);
    for (unsigned kind = 0; kind < LO_LABEL_KINDS; kind++) {
        copy->labels[kind] = copy_labels(&puzzle->labels[kind], &whole);
    }
    copy->pattern = copy_text(puzzle->pattern, &whole);
    copy->name = copy_text(puzzle->name, &whole);
    if (!whole) {
        lightsout_puzzle_free(copy);
        return NULL;
    }
    return copy;
}

lightsout_status lightsout_puzzle_copy(const lightsout_puzzle *puzzle, lightsout_puzzle **copy,
                                       lightsout_error *error) {
    *copy = copy_from_layer(puzzle, LIGHTSOUT_START);
    return *copy ? LIGHTSOUT_OK : lo_out_of_memory(error);
}

lightsout_puzzle *lo_copy_shape(const lightsout_puzzle *puzzle) {
    return copy_from_layer(puzzle, LIGHTSOUT_IGNORED);
}

void lightsout_puzzle_free(lightsout_puzzle *puzzle) {
    if (!puzzle) {
        return;
    }
    for (unsigned layer = 0; layer < LO_LAYER_COUNT; layer++) {
        lo_vector_release(&puzzle->layers[layer]);
    }
    for (lo_labels *labels = puzzle->labels; labels < puzzle->labels + LO_LABEL_KINDS; labels++) {
        for (size_t i = 0; i < labels->count; i++) {
            lo_free(labels->texts[i]);
        }
        lo_free(labels->texts);
    }
    lo_free(puzzle->states_lacked);
    lo_free(puzzle->ranges);
    lo_free(puzzle->strokes);
    lo_free(puzzle->costs);
    lo_free(puzzle->pattern);
    lo_free(puzzle->offsets);
    lo_free(puzzle->wire_starts);
    lo_free(puzzle->wires);
    lo_free(puzzle->name);
    lo_free(puzzle);
}

lightsout_status lightsout_puzzle_set_name(lightsout_puzzle *puzzle, const char *name,
                                           lightsout_error *error) {
    bool whole = true;
    char *copy = copy_text(name, &whole);
    if (!whole) {
        return lo_out_of_memory(error);
    }
    lo_free(puzzle->name);
    puzzle->name = copy;
    return LIGHTSOUT_OK;
}

void lightsout_puzzle_set_par(lightsout_puzzle *puzzle, int64_t par) {
    puzzle->par = par < 0 ? -1 : par;
}

void lightsout_puzzle_set_same(lightsout_puzzle *puzzle, bool same) {
    puzzle->same = same;
}

bool lightsout_puzzle_is_grid(const lightsout_puzzle *puzzle) {
    return puzzle->kind != LO_WIRED;
}

size_t lightsout_puzzle_rows(const lightsout_puzzle *puzzle) {
    return puzzle->rows;
}

size_t lightsout_puzzle_cols(const lightsout_puzzle *puzzle) {
    return puzzle->cols;
}

size_t lightsout_puzzle_lights(const lightsout_puzzle *puzzle) {
    return puzzle->lights;
}

size_t lightsout_puzzle_buttons(const lightsout_puzzle *puzzle) {
    return puzzle->buttons;
}

unsigned lightsout_puzzle_states(const lightsout_puzzle *puzzle) {
    return puzzle->states;
}

bool lightsout_puzzle_same(const lightsout_puzzle *puzzle) {
    return puzzle->same;
}

bool lightsout_puzzle_wrap(const lightsout_puzzle *puzzle) {
    return puzzle->wrap;
}

const char *lightsout_puzzle_pattern(const lightsout_puzzle *puzzle) {
    return puzzle->pattern;
}

const char *lightsout_puzzle_name(const lightsout_puzzle *puzzle) {
    return puzzle->name;
}

int64_t lightsout_puzzle_par(const lightsout_puzzle *puzzle) {
    return puzzle->par;
}
