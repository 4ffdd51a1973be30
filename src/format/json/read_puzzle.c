/* A puzzle from JSON. */
#include "base/memory.h"
#include "format/json/document.h"
#include "model/puzzle.h"

#include <string.h>

typedef enum { ANY_PUZZLE, GRID_ONLY, WIRING_ONLY } key_use;

static const struct {
    const char *name;
    key_use use;
} KEYS[] = {
    {"format", ANY_PUZZLE},   {"states", ANY_PUZZLE},  {"start", ANY_PUZZLE},
    {"target", ANY_PUZZLE},   {"costs", ANY_PUZZLE},   {"name", ANY_PUZZLE},
    {"par", ANY_PUZZLE},      {"rows", GRID_ONLY},     {"cols", GRID_ONLY},
    {"pattern", GRID_ONLY},   {"wrap", GRID_ONLY},     {"locked", GRID_ONLY},
    {"buttons", WIRING_ONLY}, {"layout", WIRING_ONLY},
};

static bool is_boolean(lo_node node) {
    return lo_node_is(node, LIGHTSOUT_TOKEN_TRUE) || lo_node_is(node, LIGHTSOUT_TOKEN_FALSE);
}

/* Gives a failure the line of the key that caused it. */
static lightsout_status at_key(const lo_document *document, const char *key,
                               lightsout_status status) {
    if (status != LIGHTSOUT_OK) {
        lightsout_error_set(document->error, lo_json_line(document, key), 0,
                            lightsout_error_message(document->error));
    }
    return status;
}

static lightsout_status check_key(const lo_document *document, const char *key) {
    key_use wrong = lo_json_member(document, "buttons") ? GRID_ONLY : WIRING_ONLY;
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        if (strcmp(key, KEYS[i].name) != 0) {
            continue;
        }
        if (KEYS[i].use != wrong) {
            return LIGHTSOUT_OK;
        }
        return wrong == GRID_ONLY
                   ? LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                                "\"%s\" belongs to a grid, and cannot go with \"buttons\"", key)
                   : LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                                "\"%s\" needs \"buttons\"", key);
    }
    return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                      "unknown key \"%s\"; a puzzle has format, states, start, target, costs, "
                      "name, par, and either buttons and layout, or rows, cols, pattern, wrap "
                      "and locked",
                      key);
}

static lightsout_status check_list(const lo_document *document, const char *key, size_t length) {
    lo_node list = lo_json_member(document, key);
    if (!lo_node_is(list, LIGHTSOUT_TOKEN_LIST) || lo_node_length(list) != length) {
        return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                          "\"%s\" must be a flat list of %zu values", key, length);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_layer(const lo_document *document, const char *key,
                                   lightsout_layer layer, lightsout_puzzle *puzzle) {
    static const uint8_t MARKED = 1;
    lo_node list = lo_json_member(document, key);
    size_t lights = lightsout_puzzle_lights(puzzle);
    if (!list) {
        return LIGHTSOUT_OK;
    }
    LO_TRY(check_list(document, key, lights));
    bool is_mask = layer == LIGHTSOUT_LOCKED;
    bool takes_null = layer == LIGHTSOUT_TARGET || (!is_mask && lightsout_puzzle_is_grid(puzzle));
    unsigned largest = is_mask ? 1 : lightsout_puzzle_states(puzzle) - 1;
    lo_node item = lo_node_first(list);
    for (size_t light = 0; item; light++, item = lo_node_next(list, item)) {
        uint64_t value = lo_node_is(item, LIGHTSOUT_TOKEN_TRUE);
        if (takes_null && lo_node_is(item, LIGHTSOUT_TOKEN_NULL)) {
            lightsout_layer mask = layer == LIGHTSOUT_START ? LIGHTSOUT_HOLES : LIGHTSOUT_IGNORED;
            LO_TRY(lightsout_puzzle_set(puzzle, mask, light, 1, &MARKED, document->error));
        } else if (!(is_mask && is_boolean(item)) && !lo_node_whole(item, 0, largest, &value)) {
            return lo_json_bad_item(document, key, light, 0, largest);
        } else if (value) {
            uint8_t state = (uint8_t)value;
            LO_TRY(lightsout_puzzle_set(puzzle, layer, light, 1, &state, document->error));
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_text(const lo_document *document, const char *key,
                                  lightsout_status (*set)(lightsout_puzzle *, const char *,
                                                          lightsout_error *),
                                  lightsout_puzzle *puzzle) {
    lo_node value = lo_json_member(document, key);
    if (value && !lo_node_is(value, LIGHTSOUT_TOKEN_STRING)) {
        return LO_FAIL_AT(document->error, lo_json_line(document, key), 0,
                          "\"%s\" must be a string", key);
    }
    return value ? at_key(document, key, set(puzzle, lo_node_text(value), document->error))
                 : LIGHTSOUT_OK;
}

static lightsout_status read_grid(const lo_document *document, unsigned states,
                                  lightsout_puzzle **puzzle) {
    uint64_t rows = 0;
    uint64_t cols = 0;
    LO_TRY(lo_json_number(document, "rows", 1, INT32_MAX, &rows));
    LO_TRY(lo_json_number(document, "cols", 1, INT32_MAX, &cols));
    if (rows == 0 || cols == 0) {
        return LO_FAIL_AT(document->error, 0, 0,
                          "a puzzle needs either \"buttons\", or \"rows\" and \"cols\"");
    }
    LO_TRY(
        check_list(document, "start", (size_t)(rows * cols < SIZE_MAX ? rows * cols : SIZE_MAX)));
    LO_TRY(lightsout_puzzle_new_grid((size_t)rows, (size_t)cols, states, puzzle, document->error));
    LO_TRY(read_text(document, "pattern", lightsout_puzzle_set_pattern, *puzzle));
    lo_node wrap = lo_json_member(document, "wrap");
    if (wrap && !is_boolean(wrap)) {
        return LO_FAIL_AT(document->error, lo_json_line(document, "wrap"), 0,
                          "\"wrap\" must be true or false");
    }
    LO_TRY(lightsout_puzzle_set_wrap(*puzzle, lo_node_is(wrap, LIGHTSOUT_TOKEN_TRUE),
                                     document->error));
    return read_layer(document, "locked", LIGHTSOUT_LOCKED, *puzzle);
}

static lightsout_status read_button(const lo_document *document, lo_node list, size_t button,
                                    lightsout_puzzle *puzzle) {
    size_t count = lo_node_length(list);
    size_t last = lightsout_puzzle_lights(puzzle) - 1;
    size_t *lights = lo_alloc(count, sizeof *lights);
    if (!lights) {
        return lo_out_of_memory(document->error);
    }
    bool valid = lo_node_is(list, LIGHTSOUT_TOKEN_LIST);
    lo_node item = lo_node_first(list);
    for (size_t i = 0; valid && item; i++, item = lo_node_next(list, item)) {
        uint64_t light = 0;
        valid = lo_node_whole(item, 0, last, &light);
        lights[i] = (size_t)light;
    }
    lightsout_status status = LIGHTSOUT_OK;
    if (valid) {
        status = lightsout_puzzle_add_button(puzzle, lights, count, document->error);
    } else {
        status =
            LO_FAIL_AT(document->error, lo_json_line(document, "buttons"), 0,
                       "buttons[%zu] must be a list of lights in the range 0 to %zu", button, last);
    }
    lo_free(lights);
    return status;
}

static lightsout_status read_wiring(const lo_document *document, unsigned states,
                                    lightsout_puzzle **puzzle) {
    lo_node buttons = lo_json_member(document, "buttons");
    if (!lo_node_is(buttons, LIGHTSOUT_TOKEN_LIST)) {
        return LO_FAIL_AT(document->error, lo_json_line(document, "buttons"), 0,
                          "\"buttons\" must be a list of lists of lights");
    }
    size_t lights = lo_node_length(lo_json_member(document, "start"));
    LO_TRY(lightsout_puzzle_new_wired(lights, states, puzzle, document->error));
    lo_node item = lo_node_first(buttons);
    for (size_t button = 0; item; button++, item = lo_node_next(buttons, item)) {
        LO_TRY(read_button(document, item, button, *puzzle));
    }
    lo_node layout = lo_json_member(document, "layout");
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (!layout) {
        return LIGHTSOUT_OK;
    }
    if (lo_node_length(layout) != 2 || !lo_node_whole(lo_node_first(layout), 1, lights, &rows) ||
        !lo_node_whole(lo_node_next(layout, lo_node_first(layout)), 1, lights, &cols) ||
        rows * cols != lights) {
        return LO_FAIL_AT(document->error, lo_json_line(document, "layout"), 0,
                          "\"layout\" must be [rows, cols], with %zu cells in all", lights);
    }
    return lightsout_puzzle_set_layout(*puzzle, (size_t)rows, (size_t)cols, document->error);
}

static lightsout_status read_target(const lo_document *document, lightsout_puzzle *puzzle) {
    const char *word = lo_node_text(lo_json_member(document, "target"));
    if (word && strcmp(word, "same") != 0) {
        return LO_FAIL_AT(document->error, lo_json_line(document, "target"), 0,
                          "\"target\" must be a list of states, or \"same\"");
    }
    lightsout_puzzle_set_same(puzzle, word != NULL);
    return word ? LIGHTSOUT_OK : read_layer(document, "target", LIGHTSOUT_TARGET, puzzle);
}

static lightsout_status read_costs(const lo_document *document, lightsout_puzzle *puzzle) {
    lo_node costs = lo_json_member(document, "costs");
    if (costs) {
        LO_TRY(check_list(document, "costs", lightsout_puzzle_buttons(puzzle)));
    }
    lo_node item = lo_node_first(costs);
    for (size_t button = 0; item; button++, item = lo_node_next(costs, item)) {
        uint64_t cost = 0;
        if (!lo_node_whole(item, 1, LO_MAX_COST, &cost)) {
            return lo_json_bad_item(document, "costs", button, 1, LO_MAX_COST);
        }
        LO_TRY(lightsout_puzzle_set_cost(puzzle, button, (uint32_t)cost, document->error));
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_json_puzzle(const lo_document *document, uint64_t states,
                                lightsout_puzzle **puzzle) {
    lo_node root = lo_tree_root(&document->tree);
    for (lo_node key = lo_node_first(root); key;
         key = lo_node_next(root, lo_node_next(root, key))) {
        LO_TRY(check_key(document, lo_node_text(key)));
    }
    LO_TRY(lo_json_number(document, "states", 2, LO_MAX_STATES, &states));
    if (lo_node_length(lo_json_member(document, "start")) == 0) {
        return LO_FAIL_AT(document->error, lo_json_line(document, "start"), 0,
                          "a puzzle needs \"start\", a list with the state of each light");
    }
    LO_TRY((lo_json_member(document, "buttons") ? read_wiring
                                                : read_grid)(document, (unsigned)states, puzzle));
    LO_TRY(read_layer(document, "start", LIGHTSOUT_START, *puzzle));
    LO_TRY(read_target(document, *puzzle));
    LO_TRY(read_costs(document, *puzzle));
    uint64_t par = UINT64_MAX;
    LO_TRY(lo_json_number(document, "par", 0, INT64_MAX, &par));
    lightsout_puzzle_set_par(*puzzle, par == UINT64_MAX ? -1 : (int64_t)par);
    return read_text(document, "name", lightsout_puzzle_set_name, *puzzle);
}
