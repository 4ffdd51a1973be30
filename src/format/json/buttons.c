#include "format/json/buttons.h"

#include "format/json/cells.h"
#include "format/json/keys.h"
#include "format/text/words.h"
#include "format/wiring/dials.h"
#include "format/wiring/rules.h"
#include "format/wiring/steps.h"

#include <string.h>

/* Each of these is said of the puzzle, of one button, or in a list with a value for each. */
typedef enum { BOTH_WAYS, MAX_PRESSES, COST, SETTING_COUNT } setting;

static const char *const BUTTON_KEYS[] = {"both_ways", "max_presses", "cost",
                                          "name",      "steps",       "lights"};

static lightsout_status read_setting(setting which, lo_node value, size_t button,
                                     lightsout_puzzle *puzzle, lightsout_error *error) {
    uint64_t number = 0;
    if (which == BOTH_WAYS && !lo_node_is_boolean(value)) {
        return LO_FAIL_AT(error, 0, 0, "\"%s\" must be true or false", "both_ways");
    }
    if (which == BOTH_WAYS) {
        return lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_BOTH_WAYS, button,
                                          lo_node_is(value, LIGHTSOUT_TOKEN_TRUE), error);
    }
    if (which == MAX_PRESSES && lo_node_is(value, LIGHTSOUT_TOKEN_NULL)) {
        return lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_MAX_PRESSES, button, -1, error);
    }
    uint64_t least = which == COST;
    uint64_t most = which == COST ? LO_MAX_COST : INT32_MAX;
    if (!lo_node_whole(value, least, most, &number)) {
        return LO_FAIL_AT(error, 0, 0, "\"%s\" must be a whole number from %llu to %llu",
                          BUTTON_KEYS[which], (unsigned long long)least, (unsigned long long)most);
    }
    return which == COST ? lightsout_puzzle_set_cost(puzzle, button, (uint32_t)number, error)
                         : lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_MAX_PRESSES, button,
                                                      (int64_t)number, error);
}

static lightsout_status read_range(const lo_document *document, setting which,
                                   lightsout_puzzle *puzzle) {
    const char *key = BUTTON_KEYS[which];
    lo_node value = lo_json_member(document, key);
    if (value && !lo_node_is(value, LIGHTSOUT_TOKEN_LIST)) {
        return lo_at_key(document, key,
                         read_setting(which, value, LIGHTSOUT_EVERY, puzzle, document->error));
    }
    lo_cell_list cells;
    LO_TRY(lo_fit_cells(document, key, puzzle, puzzle->buttons, &cells));
    for (size_t button = 0; cells.item; button++, lo_next_cell(&cells)) {
        LO_TRY(lo_at_key(document, key,
                         read_setting(which, cells.item, button, puzzle, document->error)));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_costs(const lo_document *document, lightsout_puzzle *puzzle) {
    lo_cell_list cells;
    LO_TRY(lo_fit_cells(document, "costs", puzzle, puzzle->buttons, &cells));
    for (size_t button = 0; cells.item; button++, lo_next_cell(&cells)) {
        uint64_t cost = 0;
        if (!lo_node_whole(cells.item, 1, LO_MAX_COST, &cost)) {
            return lo_json_bad_item(document, "costs", button, 1, LO_MAX_COST);
        }
        LO_TRY(lightsout_puzzle_set_cost(puzzle, button, (uint32_t)cost, document->error));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_lights(lo_node list, const lightsout_puzzle *puzzle, lo_steps *steps,
                                    lightsout_error *error) {
    bool valid = lo_node_is(list, LIGHTSOUT_TOKEN_LIST);
    for (lo_node item = lo_node_first(list); valid && item; item = lo_node_next(list, item)) {
        const char *name = lo_node_text(item);
        const lo_labels *names = &puzzle->labels[LIGHTSOUT_LIGHT_LABEL];
        uint64_t light = name ? lo_find_label(names, lo_text_from(name)) : SIZE_MAX;
        if (name && names->count > 0 && light == SIZE_MAX) {
            return LO_FAIL_AT(error, 0, 0, "no light is named '%.*s'",
                              LO_SHOWN(lo_text_from(name)));
        }
        valid = light != SIZE_MAX || lo_node_whole(item, 0, puzzle->lights - 1, &light);
        LO_TRY(lo_add_step(steps, (size_t)light, 1, error));
    }
    return valid ? LIGHTSOUT_OK
                 : LO_FAIL_AT(error, 0, 0,
                              "buttons[%zu] must be a list of lights in the range 0 to %zu",
                              puzzle->buttons, puzzle->lights - 1);
}

static lightsout_status read_steps(lo_node list, const lightsout_puzzle *puzzle, lo_steps *steps,
                                   lightsout_error *error) {
    bool valid = lo_node_length(list) == puzzle->lights;
    lo_node item = lo_node_first(list);
    for (size_t light = 0; valid && item; light++, item = lo_node_next(list, item)) {
        int64_t step = 0;
        valid = lo_node_signed(item, &step) && step >= -INT32_MAX && step <= INT32_MAX;
        LO_TRY(valid && step ? lo_add_step(steps, light, (int32_t)step, error) : LIGHTSOUT_OK);
    }
    return valid ? LIGHTSOUT_OK
                 : LO_FAIL_AT(error, 0, 0,
                              "the \"steps\" of buttons[%zu] must be %zu whole numbers, one for "
                              "each light",
                              puzzle->buttons, puzzle->lights);
}

static lightsout_status check_button_keys(lo_node object, size_t button, lightsout_error *error) {
    for (lo_node key = lo_node_first(object); key;
         key = lo_node_next(object, lo_node_next(object, key))) {
        size_t known = 0;
        while (known < LO_COUNT_OF(BUTTON_KEYS) &&
               strcmp(lo_node_text(key), BUTTON_KEYS[known]) != 0) {
            known++;
        }
        if (known == LO_COUNT_OF(BUTTON_KEYS)) {
            return LO_FAIL_AT(error, 0, 0,
                              "unknown key \"%s\" in buttons[%zu]; a button has steps or lights, "
                              "name, both_ways, max_presses and cost",
                              lo_node_text(key), button);
        }
    }
    if (!lo_node_member(object, "steps") == !lo_node_member(object, "lights")) {
        return LO_FAIL_AT(error, 0, 0, "buttons[%zu] needs either \"steps\" or \"lights\"", button);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_wires(lo_node button, lightsout_puzzle *puzzle, lo_steps *steps,
                                   lightsout_error *error) {
    if (lo_node_is(button, LIGHTSOUT_TOKEN_OBJECT)) {
        LO_TRY(check_button_keys(button, puzzle->buttons, error));
        lo_node lights = lo_node_member(button, "lights");
        LO_TRY(lights ? read_lights(lights, puzzle, steps, error)
                      : read_steps(lo_node_member(button, "steps"), puzzle, steps, error));
    } else {
        LO_TRY(read_lights(button, puzzle, steps, error));
    }
    return lo_make_button(steps, puzzle, error);
}

static lightsout_status read_own_settings(lo_node object, size_t button, lightsout_puzzle *puzzle,
                                          lightsout_error *error) {
    for (setting which = 0; which < SETTING_COUNT; which++) {
        lo_node value = lo_node_member(object, BUTTON_KEYS[which]);
        LO_TRY(value ? read_setting(which, value, button, puzzle, error) : LIGHTSOUT_OK);
    }
    lo_node name = lo_node_member(object, "name");
    if (name && !lo_node_text(name)) {
        return LO_FAIL_AT(error, 0, 0, "\"%s\" must be a string", "name");
    }
    return name ? lightsout_puzzle_set_label(puzzle, LIGHTSOUT_BUTTON_LABEL, button,
                                             lo_node_text(name), error)
                : LIGHTSOUT_OK;
}

/* Gives a failure the line of the button that caused it. */
static lightsout_status at_button(const lo_document *document, size_t button,
                                  lightsout_status status) {
    if (status != LIGHTSOUT_OK) {
        lightsout_error_set(document->error, lo_json_item_line(document, "buttons", button), 0,
                            lightsout_error_message(document->error));
    }
    return status;
}

lightsout_status lo_json_buttons(const lo_document *document, lightsout_puzzle *puzzle) {
    lightsout_error *error = document->error;
    lo_node buttons = lo_json_member(document, "buttons");
    lo_steps steps = {0};
    lightsout_status status = LIGHTSOUT_OK;
    lo_node item = lo_node_first(buttons);
    for (size_t i = 0; item && status == LIGHTSOUT_OK; i++, item = lo_node_next(buttons, item)) {
        status = at_button(document, i, read_wires(item, puzzle, &steps, error));
    }
    lo_release_steps(&steps);
    LO_TRY(status);
    LO_TRY(read_range(document, BOTH_WAYS, puzzle));
    LO_TRY(read_range(document, MAX_PRESSES, puzzle));
    LO_TRY(read_costs(document, puzzle));
    item = lo_node_first(buttons);
    for (size_t i = 0; item; i++, item = lo_node_next(buttons, item)) {
        LO_TRY(at_button(document, i, read_own_settings(item, i, puzzle, error)));
    }
    const char *name = NULL;
    lightsout_rule rule = LIGHTSOUT_ANY_ORDER;
    LO_TRY(lo_json_string(document, "rule", &name));
    LO_TRY(lo_at_key(document, "rule", lo_find_rule(name, &rule, error)));
    return lo_at_key(
        document, "rule",
        lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_RULE, LIGHTSOUT_EVERY, rule, error));
}
