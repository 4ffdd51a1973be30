#include "io/json_in.h"
#include "io/puzzle_json.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_STATES = 256, MAX_COST = 1000000 };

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

static json_t *member(const io_json_document *document, const char *key) {
    return json_object_get(document->root, key);
}

/* Gives a failure in the library the line of the key that caused it. */
static lightsout_status at_key(const io_json_document *document, const char *key,
                               lightsout_status status) {
    if (status != LIGHTSOUT_OK) {
        lightsout_error_set(document->error, io_json_line(document, key), 0,
                            lightsout_error_message(document->error));
    }
    return status;
}

static lightsout_status check_key(const io_json_document *document, const char *key) {
    key_use wrong = member(document, "buttons") ? GRID_ONLY : WIRING_ONLY;
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        if (strcmp(key, KEYS[i].name) != 0) {
            continue;
        }
        if (KEYS[i].use != wrong) {
            return LIGHTSOUT_OK;
        }
        return wrong == GRID_ONLY
                   ? IO_FAIL_ON_KEY(document, key,
                                    "\"%s\" belongs to a grid, and cannot go with \"buttons\"", key)
                   : IO_FAIL_ON_KEY(document, key, "\"%s\" needs \"buttons\"", key);
    }
    return IO_FAIL_ON_KEY(document, key,
                          "unknown key \"%s\"; a puzzle has format, states, start, target, costs, "
                          "name, par, and either buttons and layout, or rows, cols, pattern, wrap "
                          "and locked",
                          key);
}

static lightsout_status check_list(const io_json_document *document, const char *key,
                                   size_t length) {
    const json_t *list = member(document, key);
    if (!json_is_array(list) || json_array_size(list) != length) {
        return IO_FAIL_ON_KEY(document, key, "\"%s\" must be a flat list of %zu values", key,
                              length);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status bad_item(const io_json_document *document, const char *key, size_t index,
                                 unsigned min, unsigned max) {
    return IO_FAIL_ON_KEY(document, key, "%s[%zu] must be a whole number from %u to %u", key, index,
                          min, max);
}

static lightsout_status read_layer(const io_json_document *document, const char *key,
                                   lightsout_layer layer, lightsout_puzzle *puzzle) {
    static const uint8_t MARKED = 1;
    const json_t *list = member(document, key);
    size_t lights = lightsout_puzzle_lights(puzzle);
    if (!list) {
        return LIGHTSOUT_OK;
    }
    IO_CHECK(check_list(document, key, lights));
    bool is_mask = layer == LIGHTSOUT_LOCKED;
    bool takes_null = layer == LIGHTSOUT_TARGET || (!is_mask && lightsout_puzzle_is_grid(puzzle));
    unsigned largest = is_mask ? 1 : lightsout_puzzle_states(puzzle) - 1;
    for (size_t light = 0; light < lights; light++) {
        const json_t *item = json_array_get(list, light);
        uint64_t value = json_is_true(item);
        if (takes_null && json_is_null(item)) {
            lightsout_layer mask = layer == LIGHTSOUT_START ? LIGHTSOUT_HOLES : LIGHTSOUT_IGNORED;
            IO_CHECK(lightsout_puzzle_set(puzzle, mask, light, 1, &MARKED, document->error));
        } else if (!(is_mask && json_is_boolean(item)) &&
                   !io_json_is_whole(item, 0, largest, &value)) {
            return bad_item(document, key, light, 0, largest);
        } else if (value) {
            uint8_t state = (uint8_t)value;
            IO_CHECK(lightsout_puzzle_set(puzzle, layer, light, 1, &state, document->error));
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_text(const io_json_document *document, const char *key,
                                  lightsout_status (*set)(lightsout_puzzle *, const char *,
                                                          lightsout_error *),
                                  lightsout_puzzle *puzzle) {
    const json_t *value = member(document, key);
    if (value && !json_is_string(value)) {
        return IO_FAIL_ON_KEY(document, key, "\"%s\" must be a string", key);
    }
    return value ? at_key(document, key, set(puzzle, json_string_value(value), document->error))
                 : LIGHTSOUT_OK;
}

static lightsout_status read_grid(const io_json_document *document, unsigned states,
                                  lightsout_puzzle **puzzle) {
    uint64_t rows = 0;
    uint64_t cols = 0;
    IO_CHECK(io_json_number(document, "rows", 1, INT32_MAX, &rows));
    IO_CHECK(io_json_number(document, "cols", 1, INT32_MAX, &cols));
    if (rows == 0 || cols == 0) {
        return IO_FAIL_AT(document->error, 0, 0,
                          "a puzzle needs either \"buttons\", or \"rows\" and \"cols\"");
    }
    IO_CHECK(check_list(document, "start", (size_t)(rows * cols)));
    IO_CHECK(
        lightsout_puzzle_new_grid((size_t)rows, (size_t)cols, states, puzzle, document->error));
    IO_CHECK(read_text(document, "pattern", lightsout_puzzle_set_pattern, *puzzle));
    const json_t *wrap = member(document, "wrap");
    if (wrap && !json_is_boolean(wrap)) {
        return IO_FAIL_ON_KEY(document, "wrap", "\"wrap\" must be true or false");
    }
    IO_CHECK(lightsout_puzzle_set_wrap(*puzzle, json_is_true(wrap), document->error));
    return read_layer(document, "locked", LIGHTSOUT_LOCKED, *puzzle);
}

static lightsout_status read_button(const io_json_document *document, const json_t *list,
                                    size_t button, lightsout_puzzle *puzzle) {
    size_t count = json_array_size(list);
    size_t last = lightsout_puzzle_lights(puzzle) - 1;
    size_t *lights = calloc(count + 1, sizeof *lights);
    if (!lights) {
        return io_out_of_memory(document->error);
    }
    bool valid = json_is_array(list);
    for (size_t i = 0; valid && i < count; i++) {
        uint64_t light = 0;
        valid = io_json_is_whole(json_array_get(list, i), 0, last, &light);
        lights[i] = (size_t)light;
    }
    lightsout_status status = LIGHTSOUT_OK;
    if (valid) {
        status = lightsout_puzzle_add_button(puzzle, lights, count, document->error);
    } else {
        status = IO_FAIL_ON_KEY(document, "buttons",
                                "buttons[%zu] must be a list of lights in the range 0 to %zu",
                                button, last);
    }
    free(lights);
    return status;
}

static lightsout_status read_wiring(const io_json_document *document, unsigned states,
                                    lightsout_puzzle **puzzle) {
    const json_t *buttons = member(document, "buttons");
    if (!json_is_array(buttons)) {
        return IO_FAIL_ON_KEY(document, "buttons", "\"buttons\" must be a list of lists of lights");
    }
    size_t lights = json_array_size(member(document, "start"));
    IO_CHECK(lightsout_puzzle_new_wired(lights, states, puzzle, document->error));
    for (size_t button = 0; button < json_array_size(buttons); button++) {
        IO_CHECK(read_button(document, json_array_get(buttons, button), button, *puzzle));
    }
    const json_t *layout = member(document, "layout");
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (!layout) {
        return LIGHTSOUT_OK;
    }
    if (json_array_size(layout) != 2 ||
        !io_json_is_whole(json_array_get(layout, 0), 1, lights, &rows) ||
        !io_json_is_whole(json_array_get(layout, 1), 1, lights, &cols) || rows * cols != lights) {
        return IO_FAIL_ON_KEY(document, "layout",
                              "\"layout\" must be [rows, cols], with %zu cells in all", lights);
    }
    return lightsout_puzzle_set_layout(*puzzle, (size_t)rows, (size_t)cols, document->error);
}

static lightsout_status read_target(const io_json_document *document, lightsout_puzzle *puzzle) {
    const char *word = json_string_value(member(document, "target"));
    if (word && strcmp(word, "same") != 0) {
        return IO_FAIL_ON_KEY(document, "target",
                              "\"target\" must be a list of states, or \"same\"");
    }
    lightsout_puzzle_set_same(puzzle, word != NULL);
    return word ? LIGHTSOUT_OK : read_layer(document, "target", LIGHTSOUT_TARGET, puzzle);
}

static lightsout_status read_costs(const io_json_document *document, lightsout_puzzle *puzzle) {
    const json_t *costs = member(document, "costs");
    if (costs) {
        IO_CHECK(check_list(document, "costs", lightsout_puzzle_buttons(puzzle)));
    }
    for (size_t button = 0; button < json_array_size(costs); button++) {
        uint64_t cost = 0;
        if (!io_json_is_whole(json_array_get(costs, button), 1, MAX_COST, &cost)) {
            return bad_item(document, "costs", button, 1, MAX_COST);
        }
        IO_CHECK(lightsout_puzzle_set_cost(puzzle, button, (uint32_t)cost, document->error));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_puzzle(io_json_document *document, uint64_t states,
                                    lightsout_puzzle **puzzle) {
    IO_CHECK(io_json_parse(document));
    for (void *at = json_object_iter(document->root); at;
         at = json_object_iter_next(document->root, at)) {
        IO_CHECK(check_key(document, json_object_iter_key(at)));
    }
    IO_CHECK(io_json_number(document, "states", 2, MAX_STATES, &states));
    if (json_array_size(member(document, "start")) == 0) {
        return IO_FAIL_ON_KEY(document, "start",
                              "a puzzle needs \"start\", a list with the state of each light");
    }
    IO_CHECK((member(document, "buttons") ? read_wiring : read_grid)(document, (unsigned)states,
                                                                     puzzle));
    IO_CHECK(read_layer(document, "start", LIGHTSOUT_START, *puzzle));
    IO_CHECK(read_target(document, *puzzle));
    IO_CHECK(read_costs(document, *puzzle));
    uint64_t par = UINT64_MAX;
    IO_CHECK(io_json_number(document, "par", 0, INT64_MAX, &par));
    lightsout_puzzle_set_par(*puzzle, par == UINT64_MAX ? -1 : (int64_t)par);
    return read_text(document, "name", lightsout_puzzle_set_name, *puzzle);
}

lightsout_status io_read_puzzle_json(const char *text, size_t size, unsigned states,
                                     lightsout_puzzle **puzzle, lightsout_error *error) {
    io_json_document document = {.text = text, .size = size, .error = error};
    *puzzle = NULL;
    lightsout_status status = read_puzzle(&document, states, puzzle);
    json_decref(document.root);
    if (status != LIGHTSOUT_OK) {
        lightsout_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    return status;
}
