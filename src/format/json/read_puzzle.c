/* A puzzle from JSON. */
#include "base/memory.h"
#include "format/json/buttons.h"
#include "format/json/cells.h"
#include "format/json/keys.h"
#include "format/json/puzzle.h"
#include "format/text/words.h"
#include "model/grid/pattern.h"

#include <string.h>

static lightsout_status read_states(const lo_document *document, lo_dials *dials) {
    lo_cell_list cells;
    uint64_t states = 0;
    LO_TRY(lo_open_cells(document, "states", &cells));
    if (!cells.item) {
        LO_TRY(lo_json_number(document, "states", 2, LO_MAX_STATES, &states));
        dials->states = (unsigned)states;
        return LIGHTSOUT_OK;
    }
    dials->own = lo_alloc(cells.count, sizeof *dials->own);
    if (!dials->own) {
        return lo_out_of_memory(document->error);
    }
    for (; cells.item; lo_next_cell(&cells)) {
        if (!lo_node_whole(cells.item, 2, LO_MAX_STATES, &states)) {
            return lo_json_bad_item(document, "states", dials->own_count, 2, LO_MAX_STATES);
        }
        dials->own[dials->own_count++] = (uint16_t)states;
        dials->states = states > dials->states ? (unsigned)states : dials->states;
    }
    return LIGHTSOUT_OK;
}

/* A null leaves its state or light without a name. */
static lightsout_status read_names(const lo_document *document, const char *key,
                                   lightsout_labelled kind, lightsout_puzzle *puzzle) {
    const lo_labels *earlier = &puzzle->labels[LIGHTSOUT_STATE_LABEL];
    bool of_states = kind == LIGHTSOUT_STATE_LABEL;
    lo_cell_list cells;
    LO_TRY(
        lo_fit_cells(document, key, puzzle, of_states ? puzzle->states : puzzle->lights, &cells));
    for (size_t i = 0; cells.item; i++, lo_next_cell(&cells)) {
        const char *text = lo_node_text(cells.item);
        if (!text && !lo_node_is(cells.item, LIGHTSOUT_TOKEN_NULL)) {
            return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                              "%s[%zu] must be a string", key, i);
        }
        size_t twin = text && of_states ? lo_find_label(earlier, lo_text_from(text)) : SIZE_MAX;
        if (twin != SIZE_MAX && strcmp(earlier->texts[twin], text) == 0) {
            return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                              "two states have the label '%s'", text);
        }
        LO_TRY(lightsout_puzzle_set_label(puzzle, kind, i, text, document->error));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_cell(const lo_document *document, const char *key, lo_node item,
                                  const lightsout_puzzle *puzzle, size_t light, unsigned states,
                                  uint64_t *value) {
    const lo_labels *labels = &puzzle->labels[LIGHTSOUT_STATE_LABEL];
    if (lo_node_whole(item, 0, states - 1, value)) {
        return LIGHTSOUT_OK;
    }
    const char *word = labels->count > 0 ? lo_node_text(item) : NULL;
    if (!word) {
        return lo_json_bad_item(document, key, light, 0, states - 1);
    }
    *value = lo_find_label(labels, lo_text_from(word));
    return *value < states ? LIGHTSOUT_OK
                           : LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                                        "'%.*s' is not a state of light %zu",
                                        LO_SHOWN(lo_text_from(word)), light + 1);
}

static lightsout_status read_layer(const lo_document *document, const char *key,
                                   lightsout_layer layer, lightsout_puzzle *puzzle) {
    static const uint8_t MARKED = 1;
    bool is_mask = layer == LIGHTSOUT_LOCKED;
    bool takes_null = layer == LIGHTSOUT_TARGET || (!is_mask && puzzle->kind != LO_WIRED);
    lo_cell_list cells;
    LO_TRY(lo_fit_cells(document, key, puzzle, puzzle->lights, &cells));
    for (size_t light = 0; cells.item; light++, lo_next_cell(&cells)) {
        uint64_t value = lo_node_is(cells.item, LIGHTSOUT_TOKEN_TRUE);
        unsigned states = is_mask ? 2 : lo_light_states(puzzle, light);
        if (takes_null && lo_node_is(cells.item, LIGHTSOUT_TOKEN_NULL)) {
            lightsout_layer mask = layer == LIGHTSOUT_START ? LIGHTSOUT_HOLES : LIGHTSOUT_IGNORED;
            LO_TRY(lightsout_puzzle_set(puzzle, mask, light, 1, &MARKED, document->error));
        } else if (!(states == 2 && lo_node_is_boolean(cells.item))) {
            LO_TRY(read_cell(document, key, cells.item, puzzle, light, states, &value));
        }
        if (value) {
            uint8_t state = (uint8_t)value;
            LO_TRY(lightsout_puzzle_set(puzzle, layer, light, 1, &state, document->error));
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_geometry(const lo_document *document, size_t layers,
                                      lightsout_puzzle *puzzle) {
    lo_geometry geometry = {.pattern = "plus", .depth = layers};
    LO_TRY(lo_json_string(document, "pattern", &geometry.pattern));
    LO_TRY(lo_json_switch(document, "wrap", &geometry.wrap));
    LO_TRY(lo_json_switch(document, "cylinder", &geometry.cylinder));
    return lo_at_key(document, "pattern", lo_set_geometry(puzzle, geometry, document->error));
}

/* A nested start gives the sides that the keys leave out. */
static lightsout_status new_grid(const lo_document *document, const lo_cell_list *start,
                                 unsigned states, lightsout_puzzle **puzzle) {
    uint64_t layers = start->depth == LO_CELL_AXES ? start->sides[0] : 1;
    LO_TRY(lo_json_number(document, "layers", 1, INT32_MAX, &layers));
    uint64_t cols = start->depth > 1 ? start->sides[start->depth - 1] : 0;
    uint64_t rows = cols ? (start->count / cols + layers - 1) / layers : 0;
    LO_TRY(lo_json_number(document, "rows", 1, INT32_MAX, &rows));
    LO_TRY(lo_json_number(document, "cols", 1, INT32_MAX, &cols));
    if (rows == 0 || cols == 0) {
        return LO_FAIL_AT(document->error, 0, 0,
                          "a puzzle needs either \"buttons\", or \"rows\" and \"cols\"");
    }
    size_t cells = 0;
    cells = __builtin_mul_overflow(layers * rows, cols, &cells) ? SIZE_MAX : cells;
    if (cells != start->count) {
        return LO_FAIL_AT(document->error, lo_json_line(document, "start"), 0,
                          "\"%s\" must be a list of %zu values", "start", cells);
    }
    LO_TRY(lightsout_puzzle_new_grid((size_t)(layers * rows), (size_t)cols, states, puzzle,
                                     document->error));
    LO_TRY(read_geometry(document, (size_t)layers, *puzzle));
    return read_layer(document, "locked", LIGHTSOUT_LOCKED, *puzzle);
}

static lightsout_status new_wiring(const lo_document *document, const lo_cell_list *start,
                                   unsigned states, lightsout_puzzle **puzzle) {
    if (!lo_node_is(lo_json_member(document, "buttons"), LIGHTSOUT_TOKEN_LIST)) {
        return LO_FAIL_AT(document->error, lo_json_line(document, "buttons"), 0,
                          "\"buttons\" must be a list of lists of lights");
    }
    size_t lights = start->count;
    LO_TRY(lightsout_puzzle_new_wired(lights, states, puzzle, document->error));
    lo_node layout = lo_json_member(document, "layout");
    uint64_t cols = start->sides[start->depth - 1];
    uint64_t rows = lights / cols;
    if (!layout && start->depth == 1) {
        return LIGHTSOUT_OK;
    }
    if (layout &&
        (lo_node_length(layout) != 2 || !lo_node_whole(lo_node_first(layout), 1, lights, &rows) ||
         !lo_node_whole(lo_node_next(layout, lo_node_first(layout)), 1, lights, &cols) ||
         rows * cols != lights)) {
        return LO_FAIL_AT(document->error, lo_json_line(document, "layout"), 0,
                          "\"layout\" must be [rows, cols], with %zu cells in all", lights);
    }
    return lightsout_puzzle_set_layout(*puzzle, (size_t)rows, (size_t)cols, document->error);
}

static lightsout_status read_target(const lo_document *document, lightsout_puzzle *puzzle) {
    const char *word = lo_node_text(lo_json_member(document, "target"));
    if (!word) {
        return read_layer(document, "target", LIGHTSOUT_TARGET, puzzle);
    }
    puzzle->same = strcmp(word, "same") == 0;
    size_t state = lo_find_label(&puzzle->labels[LIGHTSOUT_STATE_LABEL], lo_text_from(word));
    if (!puzzle->same && state == SIZE_MAX) {
        return LO_FAIL_AT(document->error, lo_json_line(document, "target"), 0,
                          "\"target\" must be a list of states, or \"same\"");
    }
    return lo_at_key(document, "target",
                     lightsout_puzzle_fill(puzzle, LIGHTSOUT_TARGET,
                                           puzzle->same ? 0 : (unsigned)state, document->error));
}

/* The lights with their states, names, start and target, as the object alone has them. */
static lightsout_status read_lights(const lo_document *document, const lo_dials *own,
                                    const lo_dials *given, lightsout_puzzle **puzzle) {
    size_t labels = lo_node_length(lo_json_member(document, "labels"));
    size_t states = own->states ? own->states : labels ? labels : lo_dial_states(given);
    states = lo_min(lo_max(states, 2), LO_MAX_STATES);
    lo_cell_list start;
    LO_TRY(lo_open_cells(document, "start", &start));
    if (!start.item) {
        return LO_FAIL_AT(document->error, lo_json_line(document, "start"), 0,
                          "a puzzle needs \"start\", a list with the state of each light");
    }
    LO_TRY((lo_json_member(document, "buttons") ? new_wiring : new_grid)(document, &start,
                                                                         (unsigned)states, puzzle));
    LO_TRY(lo_at_key(document, "states", lo_set_dials(*puzzle, own, document->error)));
    LO_TRY(read_names(document, "labels", LIGHTSOUT_STATE_LABEL, *puzzle));
    if (labels == 0 && given->labels.count == states) {
        LO_TRY(lo_set_dials(*puzzle, &(lo_dials){.labels = given->labels}, document->error));
    }
    LO_TRY(read_names(document, "names", LIGHTSOUT_LIGHT_LABEL, *puzzle));
    LO_TRY(read_layer(document, "start", LIGHTSOUT_START, *puzzle));
    return read_target(document, *puzzle);
}

lightsout_status lo_json_puzzle(const lo_document *document, const lo_dials *given,
                                lightsout_puzzle **puzzle) {
    LO_TRY(lo_check_puzzle_keys(document));
    lo_dials own = {0};
    lightsout_status status = read_states(document, &own);
    if (status == LIGHTSOUT_OK) {
        status = read_lights(document, &own, given, puzzle);
    }
    lo_dials_release(&own);
    LO_TRY(status);
    LO_TRY(lo_set_dials(*puzzle, given, document->error));
    LO_TRY(lo_json_buttons(document, *puzzle));
    uint64_t par = UINT64_MAX;
    const char *name = NULL;
    LO_TRY(lo_json_number(document, "par", 0, INT64_MAX, &par));
    lightsout_puzzle_set_par(*puzzle, par == UINT64_MAX ? -1 : (int64_t)par);
    LO_TRY(lo_json_string(document, "name", &name));
    return lightsout_puzzle_set_name(*puzzle, name, document->error);
}
