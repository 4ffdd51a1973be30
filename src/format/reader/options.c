/* The puzzle options: checked as they are set, and kept for each puzzle. */
#include "base/memory.h"
#include "format/board/symbols.h"
#include "format/reader/reader.h"
#include "format/text/decode.h"
#include "model/puzzle.h"

#include <string.h>

static const char *const FLAGS[LO_TEXT_OPTIONS] = {"board", "target", "locked", "pattern"};

static lo_text text_of(const char *value) {
    return lo_text_of(value, strlen(value));
}

const char *lo_option_flag(lo_text_option option) {
    return FLAGS[option];
}

static lo_text_option find_text_option(const char *name) {
    lo_text_option option = LO_BOARD;
    while (option < LO_TEXT_OPTIONS && strcmp(name, FLAGS[option]) != 0) {
        option++;
    }
    return option;
}

void lo_options_release(lo_options *options) {
    for (size_t i = 0; i < LO_TEXT_OPTIONS; i++) {
        lo_free(options->texts[i]);
    }
}

static lightsout_status check_pattern(const char *pattern, lightsout_error *error) {
    lightsout_puzzle *trial = NULL;
    LO_TRY(lightsout_puzzle_new_grid(1, 1, 2, &trial, error));
    lightsout_status status = lightsout_puzzle_set_pattern(trial, pattern, error);
    lightsout_puzzle_free(trial);
    return status;
}

static lightsout_status set_text(lo_options *options, lo_text_option option, const char *value,
                                 lightsout_error *error) {
    if (value && option == LO_PATTERN) {
        LO_TRY(check_pattern(value, error));
    }
    char *copy = value ? lo_duplicate(value, strlen(value) + 1, 1) : NULL;
    if (value && !copy) {
        return lo_out_of_memory(error);
    }
    lo_free(options->texts[option]);
    options->texts[option] = copy;
    options->claimed[option] = false;
    return LIGHTSOUT_OK;
}

static lightsout_status set_size(lo_options *options, lo_text value, lightsout_error *error) {
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (value.at && (!lo_is_size(value, &rows, &cols) || rows == 0 || cols == 0 ||
                     rows > INT32_MAX || cols > INT32_MAX)) {
        lo_describe(error, 0, 0,
                    "`size` takes N or ROWSxCOLUMNS, such as 5 or 4x6, each from 1 to %d",
                    INT32_MAX);
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "size", NULL);
    }
    options->rows = (size_t)rows;
    options->cols = (size_t)cols;
    return LIGHTSOUT_OK;
}

static lightsout_status set_states(lo_options *options, lo_text value, lightsout_error *error) {
    uint64_t states = 0;
    if (value.at && (!lo_is_number(value, &states) || states < 2 || states > LO_MAX_STATES)) {
        lo_describe(error, 0, 0, "`states` takes a number from 2 to %d", LO_MAX_STATES);
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "states", NULL);
    }
    options->states = (unsigned)states;
    return LIGHTSOUT_OK;
}

static lightsout_status set_on(lo_options *options, lo_text value, lightsout_error *error) {
    uint32_t on = value.at < value.end ? lo_take_character(&value) : 0;
    if (value.at && (value.at < value.end || on < ' ' || on == LO_REPLACEMENT ||
                     !(lo_on_class(on) & (LO_MARKS | LO_ZERO | LO_ONE)))) {
        lo_describe(error, 0, 0,
                    "`on` takes one character that is not a separator, _, ? or a digit above 1");
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "on", NULL);
    }
    options->on = on;
    return LIGHTSOUT_OK;
}

/* Sets the options that take the same liberties with their text as boards do. */
static lightsout_status set_decoded(lo_options *options, const char *value,
                                    lightsout_status (*set)(lo_options *, lo_text,
                                                            lightsout_error *),
                                    lightsout_error *error) {
    lo_text text = {0};
    char *storage = NULL;
    if (value) {
        LO_TRY(lo_decode(value, strlen(value), &text, &storage, error));
    }
    lightsout_status status = set(options, text, error);
    lo_free(storage);
    return status;
}

static lightsout_status set_switch(bool *flag, const char *name, const char *value,
                                   lightsout_error *error) {
    if (value && strcmp(value, "0") != 0 && strcmp(value, "1") != 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the option '%s' takes 0 or 1", name);
    }
    *flag = value && *value == '1';
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_reader_set(lightsout_reader *reader, const char *name, const char *value,
                                      lightsout_error *error) {
    lo_options *options = &reader->options;
    lo_text_option option = find_text_option(name);
    if (option < LO_TEXT_OPTIONS) {
        return set_text(options, option, value, error);
    }
    if (strcmp(name, "size") == 0) {
        return set_decoded(options, value, set_size, error);
    }
    if (strcmp(name, "states") == 0) {
        return set_decoded(options, value, set_states, error);
    }
    if (strcmp(name, "on") == 0) {
        return set_decoded(options, value, set_on, error);
    }
    if (strcmp(name, "preset") == 0) {
        return lo_find_preset(value, &options->preset, error);
    }
    if (strcmp(name, "format") == 0) {
        return lo_find_format(value, &options->format, error);
    }
    if (strcmp(name, "each") == 0) {
        return set_switch(&options->each, name, value, error);
    }
    if (strcmp(name, "wrap") == 0) {
        LO_TRY(set_switch(&options->wrap, name, value, error));
        options->wrap_given = value != NULL;
        return LIGHTSOUT_OK;
    }
    return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "there is no puzzle option '%s'", name);
}

const char *lo_option_text(const lo_options *options, lo_text_option option) {
    const lo_preset *preset = options->preset;
    if (options->texts[option] || !preset) {
        return options->texts[option];
    }
    return option == LO_TARGET ? preset->target : option == LO_PATTERN ? preset->pattern : NULL;
}

bool lo_is_one_state(const char *target, uint64_t *state) {
    *state = strcmp(target, "on") == 0;
    return *state || strcmp(target, "off") == 0 || lo_is_number(text_of(target), state);
}

static bool aims_at_off(const lo_options *options) {
    const char *target = lo_option_text(options, LO_TARGET);
    uint64_t state = 0;
    return !target || (lo_is_one_state(target, &state) && state == 0);
}

unsigned lo_default_start(const lo_options *options) {
    return aims_at_off(options);
}

lo_board_rules lo_start_rules(const lo_options *options) {
    lo_board_rules rules = {.states = 2, .on = lo_on_class(options->on)};
    if (options->preset) {
        rules.states = options->preset->states;
        rules.rows = options->preset->rows;
        rules.cols = options->preset->cols;
    }
    if (options->rows) {
        rules.rows = options->rows;
        rules.cols = options->cols;
    }
    rules.states = options->states ? options->states : rules.states;
    return rules;
}

unsigned lightsout_reader_states(const lightsout_reader *reader) {
    return lo_start_rules(&reader->options).states;
}

/* A path such as "../.." has only cell symbols too, and counts as a board. */
static bool is_inline(const lo_options *options, lo_text_option option) {
    const char *value = options->texts[option];
    uint64_t state = 0;
    if (option == LO_TARGET && (lo_is_one_state(value, &state) || strcmp(value, "same") == 0)) {
        return true;
    }
    bool has_rows = strpbrk(value, "/\n") || *value == '[';
    bool mask_row = option == LO_LOCKED && value[strspn(value, "01 ,")] == '\0';
    return mask_row ||
           (has_rows && lo_has_only_cells(text_of(value), option == LO_TARGET ? options->on : 0));
}

const char *lightsout_reader_claim_file(lightsout_reader *reader, const char *name) {
    lo_options *options = &reader->options;
    lo_text_option option = find_text_option(name);
    if ((option != LO_TARGET && option != LO_LOCKED) || !options->texts[option] ||
        is_inline(options, option)) {
        return NULL;
    }
    options->claimed[option] = true;
    return options->texts[option];
}

lightsout_status lightsout_reader_apply_file(lightsout_reader *reader, const char *name,
                                             const void *data, size_t size,
                                             lightsout_puzzle *puzzle, lightsout_error *error) {
    lo_text_option option = find_text_option(name);
    if (option != LO_TARGET && option != LO_LOCKED) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the option '%s' takes no file", name);
    }
    lo_text file = lo_text_of(data ? data : "", size);
    return lo_apply_board(reader, option, &file, puzzle, error);
}

bool lightsout_reader_is_plain(const lightsout_reader *reader, size_t *rows, size_t *cols) {
    const lo_options *options = &reader->options;
    const char *pattern = options->texts[LO_PATTERN];
    *rows = options->rows;
    *cols = options->cols;
    return !options->texts[LO_BOARD] && !options->texts[LO_LOCKED] && aims_at_off(options) &&
           (!pattern || strcmp(pattern, "plus") == 0) && !options->preset && options->states <= 2 &&
           !options->on && !options->wrap && !options->each &&
           (options->format == LO_FORMAT_NONE || options->format == LO_FORMAT_PBM);
}
