/* A puzzle as wiring text. A grid becomes free wiring with the same answers. */
#include "base/memory.h"
#include "format/text/decode.h"
#include "format/text/words.h"
#include "format/wiring/dials.h"
#include "format/wiring/keywords.h"
#include "format/wiring/names.h"
#include "format/wiring/steps.h"
#include "format/writer/writers.h"

#include <stdio.h>

typedef char numeral[24];

/* What has no label goes by its number: from 0 for a state, and else from 1. */
static const char *name_of(const lightsout_puzzle *puzzle, lightsout_labelled kind, size_t index,
                           numeral number) {
    const char *label = lightsout_puzzle_label(puzzle, kind, index);
    if (!label) {
        snprintf(number, sizeof(numeral), "%zu", index + (kind != LIGHTSOUT_STATE_LABEL));
    }
    return label ? label : number;
}

static lightsout_status check_name(const char *name, lo_names *earlier, lightsout_error *error) {
    lo_text text = lo_text_from(name);
    lo_text decoded;
    char *storage = NULL;
    LO_TRY(lo_decode(name, lo_length(text), &decoded, &storage, error));
    bool fits = lo_spells(decoded, name) && *name && !lo_has_any(text, "\"") &&
                lo_is_printable(name) && !lo_has_name(earlier, text);
    lo_free(storage);
    return fits ? lo_add_name(earlier, text, error)
                : lo_cannot_hold("wiring",
                                 N_("a name that comes twice, or has quotes or unusual "
                                    "characters in it"),
                                 error);
}

static lightsout_status check_names(const lightsout_puzzle *puzzle, lightsout_labelled kind,
                                    size_t count, lightsout_error *error) {
    lo_names earlier = {0};
    lightsout_status status = LIGHTSOUT_OK;
    for (size_t i = 0; puzzle->labels[kind].count && i < count && status == LIGHTSOUT_OK; i++) {
        numeral number;
        status = check_name(name_of(puzzle, kind, i, number), &earlier, error);
    }
    lo_release_names(&earlier);
    return status;
}

static bool has_free_lights(const lightsout_puzzle *puzzle) {
    return lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED) ||
           lightsout_puzzle_uses(puzzle, LIGHTSOUT_HOLES);
}

static lightsout_status check_puzzle(const lightsout_puzzle *puzzle, lightsout_error *error) {
    const char *lost = puzzle->buttons == 0 ? N_("a puzzle with no button")
                       : puzzle->same && has_free_lights(puzzle)
                           ? N_("the target \"same\" together with holes or ignored lights")
                           : lo_press_trait(puzzle);
    LO_TRY(lost ? lo_cannot_hold("wiring", lost, error) : LIGHTSOUT_OK);
    LO_TRY(check_names(puzzle, LIGHTSOUT_STATE_LABEL, lo_most_states(puzzle), error));
    LO_TRY(check_names(puzzle, LIGHTSOUT_LIGHT_LABEL, puzzle->lights, error));
    return check_names(puzzle, LIGHTSOUT_BUTTON_LABEL, puzzle->buttons, error);
}

/* Whether a name reads as itself with no quotes: it is letters, and then perhaps digits. */
static bool is_plain_name(const char *name, lightsout_labelled kind) {
    lo_text text = lo_text_from(name);
    bool spaced = kind == LIGHTSOUT_BUTTON_LABEL && text.end[-1] != ' ';
    for (lo_text rest = text; rest.at < rest.end;) {
        bool later = rest.at > text.at;
        uint32_t code = lo_take_character(&rest);
        bool letter = (code | 0x20) - 'a' < 26 || (code >= 0xC0 && code < 0x2000) || code >= 0x3040;
        if (!letter && !(later && (code - '0' < 10 || code == '_' || (spaced && code == ' ')))) {
            return false;
        }
    }
    return kind == LIGHTSOUT_BUTTON_LABEL
               ? lo_find_keyword(text) == LO_NO_KEYWORD && !lo_may_be_setting(text, 0)
               : !lo_is_one_of(text, "and all same equal to through none");
}

static void put_name(lo_output *out, const char *before, const lightsout_puzzle *puzzle,
                     lightsout_labelled kind, size_t index) {
    numeral number;
    const char *name = name_of(puzzle, kind, index, number);
    bool bare = name == number ? kind != LIGHTSOUT_LIGHT_LABEL || !puzzle->labels[kind].count
                               : is_plain_name(name, kind);
    lo_put(out, before);
    lo_put(out, bare ? "" : "\"");
    lo_put(out, name);
    lo_put(out, bare ? "" : "\"");
}

static void put_names(lo_output *out, const char *keyword, const lightsout_puzzle *puzzle,
                      lightsout_labelled kind, size_t count) {
    for (size_t i = 0; puzzle->labels[kind].count && i < count; i++) {
        put_name(out, i ? ", " : keyword, puzzle, kind, i);
    }
    lo_put(out, puzzle->labels[kind].count ? "\n" : "");
}

static void put_values(lo_output *out, const char *keyword, const lightsout_puzzle *puzzle,
                       lightsout_layer layer) {
    lo_put(out, keyword);
    for (size_t light = 0; light < puzzle->lights; light++) {
        const char *before = light && puzzle->rows && light % puzzle->cols == 0 ? " / " : " ";
        bool hole = lo_layer_get(puzzle, LIGHTSOUT_HOLES, light);
        if (layer == LIGHTSOUT_TARGET && !lo_light_counts(puzzle, light)) {
            lo_put(out, before);
            lo_put(out, "?");
        } else {
            put_name(out, before, puzzle, LIGHTSOUT_STATE_LABEL,
                     hole ? 0 : lo_layer_get(puzzle, layer, light));
        }
    }
    lo_put(out, "\n");
}

static void put_settings(lo_output *out, const lightsout_puzzle *puzzle) {
    size_t listed = lo_is_mixed(puzzle) ? puzzle->lights : puzzle->states > 2;
    for (size_t light = 0; light < listed; light++) {
        lo_put_number(out, light ? ", " : "states: ", lo_light_states(puzzle, light));
    }
    lo_put(out, listed ? "\n" : "");
    put_names(out, "labels: ", puzzle, LIGHTSOUT_STATE_LABEL, lo_most_states(puzzle));
    put_names(out, "lights: ", puzzle, LIGHTSOUT_LIGHT_LABEL, puzzle->lights);
    /* One state alone would stand for any number of lights. */
    bool lone = puzzle->lights == 1 && !puzzle->labels[LIGHTSOUT_LIGHT_LABEL].count;
    lo_put(out, lone ? "lights: 1\n" : "");
    put_values(out, "start:", puzzle, LIGHTSOUT_START);
    if (puzzle->same) {
        lo_put(out, "target: same\n");
    } else if (has_free_lights(puzzle) || lightsout_puzzle_uses(puzzle, LIGHTSOUT_TARGET)) {
        put_values(out, "target:", puzzle, LIGHTSOUT_TARGET);
    }
}

static void put_button(lo_output *out, const lightsout_puzzle *puzzle, size_t button,
                       const lo_steps *steps) {
    put_name(out, "", puzzle, LIGHTSOUT_BUTTON_LABEL, button);
    /* A light could be named "none". */
    lo_put(out, steps->count                                  ? ":"
                : puzzle->labels[LIGHTSOUT_LIGHT_LABEL].count ? ": []"
                                                              : ": none");
    for (size_t i = 0; i < steps->count; i++) {
        put_name(out, i ? ", " : " ", puzzle, LIGHTSOUT_LIGHT_LABEL, steps->lights[i]);
        if (steps->steps[i] != 1) {
            lo_put_signed(out, steps->steps[i] > 0 ? "(+" : "(", steps->steps[i]);
            lo_put(out, ")");
        }
    }
    lo_put(out, "\n");
}

lightsout_status lo_write_wiring(const lightsout_puzzle *puzzle, lo_output *out,
                                 lightsout_error *error) {
    LO_TRY(check_puzzle(puzzle, error));
    lo_put_heading(out, puzzle);
    put_settings(out, puzzle);
    lo_steps steps = {0};
    lightsout_status status = LIGHTSOUT_OK;
    for (size_t button = 0; button < puzzle->buttons && status == LIGHTSOUT_OK; button++) {
        status = lo_list_steps(puzzle, button, &steps, error);
        put_button(out, puzzle, button, &steps);
    }
    lo_release_steps(&steps);
    return status;
}
