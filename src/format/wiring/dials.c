#include "format/wiring/dials.h"

#include "base/memory.h"
#include "format/text/decode.h"
#include "format/text/words.h"
#include "format/wiring/names.h"
#include "model/grid/pattern.h"

#include <string.h>

void lo_dials_release(lo_dials *dials) {
    lo_free(dials->own);
    lo_release_labels(&dials->labels);
    *dials = (lo_dials){0};
}

/* Counts the numbers, and lists them unless `own` is NULL. 0 where the text is no such list. */
static size_t list_states(lo_text text, uint16_t *own, unsigned *most) {
    size_t count = 0;
    for (lo_text word; lo_next_word(&text, ",;/[]() \t\r\n", &word); count++) {
        uint64_t states = 0;
        if (!lo_is_number(word, &states) || states < 2 || states > LO_MAX_STATES) {
            return 0;
        }
        *most = states > *most ? (unsigned)states : *most;
        if (own) {
            own[count] = (uint16_t)states;
        }
    }
    return count;
}

lightsout_status lo_read_states(lo_text text, lo_dials *dials, lightsout_error *error) {
    unsigned most = 0;
    size_t count = text.at ? list_states(text, NULL, &most) : 0;
    if (text.at && count == 0) {
        return LO_FAIL_AT(error, text.line, 0,
                          "the states are a number from 2 to %d, or one such number for each light",
                          LO_MAX_STATES);
    }
    uint16_t *own = count > 1 ? lo_alloc(count, sizeof *own) : NULL;
    if (count > 1 && !own) {
        return lo_out_of_memory(error);
    }
    lo_free(dials->own);
    dials->own = own;
    dials->own_count = own ? list_states(text, own, &most) : 0;
    dials->states = most;
    return LIGHTSOUT_OK;
}

static bool next_label(lo_text *text, const char *separators, lo_text *label) {
    if (separators) {
        return lo_next_word(text, separators, label);
    }
    *label = *text;
    if (text->at < text->end) {
        lo_take_character(text);
    }
    label->end = text->at;
    return label->at < label->end;
}

static lightsout_status list_labels(lo_text text, lo_labels *labels, lightsout_error *error) {
    const char *separators = lo_has_any(text, ",") ? "," : lo_has_any(text, " \t") ? " \t" : NULL;
    for (lo_text label; labels->count <= LO_MAX_STATES && next_label(&text, separators, &label);) {
        label = lo_unquote(label);
        size_t earlier = labels->texts ? lo_find_label(labels, label) : SIZE_MAX;
        if (earlier != SIZE_MAX && lo_spells(label, labels->texts[earlier])) {
            return LO_FAIL_AT(error, text.line, 0, "two states have the label '%s'",
                              labels->texts[earlier]);
        }
        LO_TRY(lo_add_label(labels, label, error));
    }
    if (labels->count < 2 || labels->count > LO_MAX_STATES) {
        return LO_FAIL_AT(error, text.line, 0,
                          "labels name 2 to %d states, such as NESW or red,green,blue",
                          LO_MAX_STATES);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_read_labels(lo_text text, lo_dials *dials, lightsout_error *error) {
    lo_labels labels = {0};
    lightsout_status status = text.at ? list_labels(lo_trim(text), &labels, error) : LIGHTSOUT_OK;
    lo_release_labels(status == LIGHTSOUT_OK ? &dials->labels : &labels);
    if (status == LIGHTSOUT_OK) {
        dials->labels = labels;
    }
    return status;
}

static lightsout_status convert_layer(const lo_vector *layer, unsigned states, lo_vector *converted,
                                      lightsout_error *error) {
    if (layer->words && !lo_vector_init(converted, layer->length, states)) {
        return lo_out_of_memory(error);
    }
    for (size_t light = 0; layer->words && light < layer->length; light++) {
        unsigned value = lo_vector_get(layer, light);
        if (value >= states) {
            return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                           "the puzzle holds the state %u, so it cannot have only %u states", value,
                           states);
        }
        lo_vector_set(converted, light, value);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status convert_layers(lightsout_puzzle *puzzle, unsigned states,
                                       lightsout_error *error) {
    lo_vector converted[LIGHTSOUT_TARGET + 1] = {{0}};
    lightsout_status status = LIGHTSOUT_OK;
    for (size_t i = 0; i <= LIGHTSOUT_TARGET && status == LIGHTSOUT_OK; i++) {
        status = convert_layer(&puzzle->layers[i], states, &converted[i], error);
    }
    for (size_t i = 0; i <= LIGHTSOUT_TARGET; i++) {
        lo_vector_release(status == LIGHTSOUT_OK ? &puzzle->layers[i] : &converted[i]);
        if (status == LIGHTSOUT_OK) {
            puzzle->layers[i] = converted[i];
        }
    }
    return status;
}

/* Leaves every light with that many states. */
static lightsout_status change_states(lightsout_puzzle *puzzle, unsigned states,
                                      lightsout_error *error) {
    if (puzzle->steps_reduced) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "the lights' states must be set before their buttons' steps");
    }
    if (states != puzzle->states) {
        LO_TRY(convert_layers(puzzle, states, error));
    }
    puzzle->states = states;
    lo_free(puzzle->states_lacked);
    puzzle->states_lacked = NULL;
    puzzle->mixed_lights = 0;
    /* How far a step backwards goes forwards depends on the states. */
    return puzzle->kind == LO_TILED_GRID ? lo_set_geometry(puzzle, lo_geometry_of(puzzle), error)
                                         : LIGHTSOUT_OK;
}

static bool has_states(const lightsout_puzzle *puzzle, const lo_dials *dials) {
    if (!dials->own) {
        return puzzle->states == lo_dial_states(dials) && !(dials->states && lo_is_mixed(puzzle));
    }
    size_t light = 0;
    while (light < puzzle->lights && lo_light_states(puzzle, light) == dials->own[light]) {
        light++;
    }
    return light == puzzle->lights;
}

static lightsout_status check_value(const lo_vector *values, size_t light, unsigned states,
                                    size_t line, lightsout_error *error) {
    unsigned value = values->words ? lo_vector_get(values, light) : 0;
    return value < states
               ? LIGHTSOUT_OK
               : LO_FAIL_AT(error, line, 0, "light %zu has the states 0 to %u, and cannot be %u",
                            light + 1, states - 1, value);
}

static lightsout_status set_states(lightsout_puzzle *puzzle, const lo_dials *dials,
                                   lightsout_error *error) {
    if (dials->own && dials->own_count != puzzle->lights) {
        return LO_FAIL_AT(error, 0, 0, "states are listed for %zu lights, but the puzzle has %zu",
                          dials->own_count, puzzle->lights);
    }
    if (lo_dial_states(dials) == 0 || has_states(puzzle, dials)) {
        return LIGHTSOUT_OK;
    }
    LO_TRY(change_states(puzzle, lo_dial_states(dials), error));
    for (size_t light = 0; dials->own && light < dials->own_count; light++) {
        unsigned states = dials->own[light];
        LO_TRY(check_value(&puzzle->layers[LIGHTSOUT_START], light, states, 0, error));
        LO_TRY(check_value(&puzzle->layers[LIGHTSOUT_TARGET], light, states, 0, error));
        LO_TRY(lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_LIGHT_STATES, light, states, error));
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_set_dials(lightsout_puzzle *puzzle, const lo_dials *dials,
                              lightsout_error *error) {
    lo_labels *present = &puzzle->labels[LIGHTSOUT_STATE_LABEL];
    size_t labels = dials->labels.count ? dials->labels.count : present->count;
    bool checked = dials->labels.count || dials->states != puzzle->states;
    if (checked && labels && dials->states && labels != dials->states) {
        return LO_FAIL_AT(error, 0, 0, "there are %zu labels for %u states", labels, dials->states);
    }
    LO_TRY(set_states(puzzle, dials, error));
    if (dials->labels.count) {
        lo_release_labels(present);
    }
    for (size_t state = 0; state < dials->labels.count; state++) {
        LO_TRY(lightsout_puzzle_set_label(puzzle, LIGHTSOUT_STATE_LABEL, state,
                                          dials->labels.texts[state], error));
    }
    return LIGHTSOUT_OK;
}

size_t lo_find_label(const lo_labels *labels, lo_text word) {
    size_t found = SIZE_MAX;
    size_t alike = 0;
    for (size_t i = 0; i < labels->count; i++) {
        if (labels->texts[i] && lo_is_word(word, labels->texts[i])) {
            if (lo_spells(word, labels->texts[i])) {
                return i;
            }
            found = i;
            alike++;
        }
    }
    return alike == 1 ? found : SIZE_MAX;
}

bool lo_find_state(const lo_labels *labels, lo_text word, uint64_t *state) {
    size_t label = lo_find_label(labels, word);
    if (label != SIZE_MAX || lo_is_word(word, "on") || lo_is_word(word, "off")) {
        *state = label != SIZE_MAX ? label : lo_is_word(word, "on");
        return true;
    }
    for (size_t i = 0; i < labels->count; i++) {
        if (labels->texts[i] && lo_is_number(lo_text_from(labels->texts[i]), state)) {
            return false;
        }
    }
    return lo_is_number(word, state);
}

const char *const *lo_state_labels(const lightsout_puzzle *puzzle) {
    const lo_labels *labels = &puzzle->labels[LIGHTSOUT_STATE_LABEL];
    size_t named = 0;
    while (named < labels->count && labels->texts[named]) {
        named++;
    }
    return named == puzzle->states ? (const char *const *)labels->texts : NULL;
}

lightsout_status lo_check_own_states(const lightsout_puzzle *puzzle, const lo_vector *values,
                                     size_t line, lightsout_error *error) {
    for (size_t light = 0; lo_is_mixed(puzzle) && light < puzzle->lights; light++) {
        LO_TRY(check_value(values, light, lo_light_states(puzzle, light), line, error));
    }
    return LIGHTSOUT_OK;
}
