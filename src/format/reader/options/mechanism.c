#include "format/reader/options/mechanism.h"

#include "format/text/decode.h"
#include "format/text/words.h"
#include "format/wiring/rules.h"

static bool is_layered_size(lo_text text, uint64_t *layers, uint64_t *rows, uint64_t *cols) {
    text = lo_trim(text);
    return lo_take_number(&text, layers) && lo_take(&text, "x") && lo_take_number(&text, rows) &&
           lo_take(&text, "x") && lo_is_number(text, cols);
}

lightsout_status lo_set_size(lo_options *options, lo_text value, lightsout_error *error) {
    uint64_t layers = 0;
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (value.at && is_layered_size(value, &layers, &rows, &cols)) {
        rows = layers <= INT32_MAX && rows <= INT32_MAX ? layers * rows : 0;
    } else {
        layers = 0;
        rows = value.at && lo_is_size(value, &rows, &cols) ? rows : 0;
    }
    if (value.at && (rows == 0 || cols == 0 || rows > INT32_MAX || cols > INT32_MAX)) {
        lo_describe(error, 0, 0,
                    "`size` takes N or ROWSxCOLUMNS, such as 5 or 4x6, each from 1 to %d; or "
                    "LAYERSxROWSxCOLUMNS",
                    INT32_MAX);
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "size", NULL);
    }
    options->layers = (size_t)layers;
    options->rows = (size_t)rows;
    options->cols = (size_t)cols;
    return LIGHTSOUT_OK;
}

lightsout_status lo_set_states(lo_options *options, lo_text value, lightsout_error *error) {
    lightsout_status status = lo_read_states(value, &options->dials, error);
    if (status != LIGHTSOUT_ERROR_INPUT) {
        return status;
    }
    lo_describe(error, 0, 0, "`states` takes a number from 2 to %d, or one for each light",
                LO_MAX_STATES);
    return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "states", NULL);
}

lightsout_status lo_set_labels(lo_options *options, lo_text value, lightsout_error *error) {
    lightsout_status status = lo_read_labels(value, &options->dials, error);
    if (status != LIGHTSOUT_ERROR_INPUT) {
        return status;
    }
    lo_reword(error, 0, 0, N_("`%s`: %s"), "labels", lightsout_error_message(error));
    return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "labels", NULL);
}

lightsout_status lo_set_cylinder(lo_options *options, lo_text value, lightsout_error *error) {
    (void)error;
    options->cylinder_given = value.at != NULL;
    options->cylinder = lo_peek(value) == '1';
    return LIGHTSOUT_OK;
}

lightsout_status lo_set_both_ways(lo_options *options, lo_text value, lightsout_error *error) {
    (void)error;
    options->both_ways_given = value.at != NULL;
    options->both_ways = lo_peek(value) == '1';
    return LIGHTSOUT_OK;
}

lightsout_status lo_set_max_presses(lo_options *options, lo_text value, lightsout_error *error) {
    uint64_t most = 0;
    if (value.at && (!lo_is_number(value, &most) || most > INT32_MAX)) {
        lo_describe(error, 0, 0, "`max-presses` takes a number from 0 to %d", INT32_MAX);
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "max-presses", NULL);
    }
    options->limited = value.at != NULL;
    options->max_presses = (uint32_t)most;
    return LIGHTSOUT_OK;
}

lightsout_status lo_set_rule(lo_options *options, lo_text value, lightsout_error *error) {
    return lo_find_rule(value.at, &options->rule, error);
}

const char *lo_mechanism_option(const lo_options *options) {
    return options->layers > 1           ? "size"
           : options->dials.own          ? "states"
           : options->dials.labels.count ? "labels"
           : options->cylinder           ? "cylinder"
           : options->both_ways          ? "both-ways"
           : options->limited            ? "max-presses"
           : options->rule               ? "rule"
                                         : NULL;
}

/* Whether each character of the word is a label, as in NWES. */
static bool spells_labels(const lo_labels *labels, lo_text word) {
    for (lo_text letter = word; word.at < word.end; letter = word) {
        lo_take_character(&word);
        letter.end = word.at;
        if (lo_find_label(labels, letter) == SIZE_MAX && !lo_has_any(letter, "?_")) {
            return false;
        }
    }
    return true;
}

bool lo_lists_states(const lo_options *options, const char *value) {
    const lo_labels *labels = &options->dials.labels;
    lo_text text = lo_text_from(value);
    size_t words = 0;
    for (lo_text word; lo_next_word(&text, ", /", &word); words++) {
        uint64_t state = 0;
        if (!lo_find_state(labels, word, &state) && !spells_labels(labels, word)) {
            return false;
        }
    }
    return labels->count > 0 ? words > 0 : words > 1 && !lo_has_any(lo_text_from(value), "/");
}
