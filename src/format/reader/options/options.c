#include "format/reader/options/options.h"

#include "base/memory.h"
#include "format/board/symbols.h"
#include "format/picture/crop.h"
#include "format/reader/options/mechanism.h"
#include "format/text/decode.h"
#include "format/text/words.h"
#include "model/puzzle.h"

#include <string.h>

void lo_options_release(lo_options *options) {
    lo_dials_release(&options->dials);
    for (size_t i = 0; i < LO_TEXT_OPTIONS; i++) {
        lo_free(options->texts[i]);
    }
}

static lightsout_status check_pattern(lo_options *options, lo_text value, lightsout_error *error) {
    (void)options;
    lightsout_puzzle *trial = NULL;
    LO_TRY(lightsout_puzzle_new_grid(1, 1, 2, &trial, error));
    lightsout_status status =
        value.at ? lightsout_puzzle_set_pattern(trial, value.at, error) : LIGHTSOUT_OK;
    lightsout_puzzle_free(trial);
    return status;
}

static lightsout_status set_text(lo_options *options, lo_text_option option, const char *value,
                                 lightsout_error *error) {
    char *copy = value ? lo_duplicate(value, strlen(value) + 1, 1) : NULL;
    if (value && !copy) {
        return lo_out_of_memory(error);
    }
    lo_free(options->texts[option]);
    options->texts[option] = copy;
    options->claimed[option] = false;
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

static lightsout_status set_preset(lo_options *options, lo_text value, lightsout_error *error) {
    return lo_find_preset(value.at, &options->preset, error);
}

static lightsout_status set_format(lo_options *options, lo_text value, lightsout_error *error) {
    return lo_find_format(value.at, &options->format, error);
}

static lightsout_status set_wrap(lo_options *options, lo_text value, lightsout_error *error) {
    (void)error;
    options->wrap_given = value.at != NULL;
    options->wrap = lo_peek(value) == '1';
    return LIGHTSOUT_OK;
}

static lightsout_status set_start(lo_options *options, lo_text value, lightsout_error *error) {
    if (value.at && !lo_is_among(value, "on off")) {
        lo_describe(error, 0, 0, "`start` takes on or off; any other start is a `board`");
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "start", NULL);
    }
    options->start_given = value.at != NULL;
    options->start = value.at && lo_is_among(value, "on");
    return LIGHTSOUT_OK;
}

static lightsout_status set_crop(lo_options *options, lo_text value, lightsout_error *error) {
    return lo_read_crop(value, &options->crop, error);
}

static lightsout_status set_corners(lo_options *options, lo_text value, lightsout_error *error) {
    return lo_read_corners(value, &options->corners, error);
}

static lightsout_status set_invert(lo_options *options, lo_text value, lightsout_error *error) {
    (void)error;
    options->invert = lo_peek(value) == '1';
    return LIGHTSOUT_OK;
}

static lightsout_status set_each(lo_options *options, lo_text value, lightsout_error *error) {
    (void)error;
    options->each = lo_peek(value) == '1';
    return LIGHTSOUT_OK;
}

/* A row here gives the option to the library, the command, its help and its completion. */
typedef struct {
    lo_table_row about; /* a switch has no `value`, and takes 0 or 1 */
    /* Checks and stores a value, whose `at` is NULL to unset the option. May be NULL. */
    lightsout_status (*set)(lo_options *options, lo_text value, lightsout_error *error);
    bool decoded; /* the value is decoded as boards are, and then has no NUL at its end */
    bool kept;    /* a copy of the value goes into texts[slot] */
    lo_text_option slot;
} option_row;

static const option_row OPTIONS[] = {
    {{"board", N_("the board, inline, such as 010/110/011"), N_("Board"), .value = "ROWS"},
     .kept = true,
     .slot = LO_BOARD},
    {{"size",
      N_("rows by columns, N for a square, or LxRxC with layers; alone, a board that is all on"),
      N_("Size"), .value = "RxC"},
     lo_set_size,
     .decoded = true},
    {{"states", N_("the states of a light, 2 by default, or of each light, such as 5,7,9"),
      N_("States"), "K", .most = LO_DIGITS_OF(LO_MAX_STATES)},
     lo_set_states,
     .decoded = true},
    {{"labels", N_("names for the states from 0, such as NESW or red,green,blue"), N_("Labels"),
      .value = "NAMES"},
     lo_set_labels,
     .decoded = true},
    {{"pattern",
      N_("what a press changes, plus by default: a stencil such as 010/111/010, or a name"),
      N_("Pattern"), "P", .choices = "patterns"},
     check_pattern,
     .kept = true,
     .slot = LO_PATTERN},
    {{"wrap", N_("join opposite edges, as on a torus"), .title = N_("Wrap")}, .set = set_wrap},
    {{"cylinder", N_("join the left and right edges"), .title = N_("Cylinder")},
     .set = lo_set_cylinder},
    {{"both-ways", N_("buttons can be pressed backwards too"), .title = N_("Both ways")},
     .set = lo_set_both_ways},
    {{"max-presses", N_("the most presses of any one button"), N_("Most presses"), .value = "N"},
     lo_set_max_presses,
     .decoded = true},
    {{"rule", N_("when a button can be pressed"), N_("Rule"), "RULE", .choices = "rules"},
     .set = lo_set_rule},
    {{"target", N_("off (the default), on, same, a state, an inline board or a file"), N_("Target"),
      .value = "T"},
     .kept = true,
     .slot = LO_TARGET},
    {{"locked", N_("a board of 0 and 1, inline or a file; 1 cannot be pressed"), N_("Locked cells"),
      .value = "MASK"},
     .kept = true,
     .slot = LO_LOCKED},
    {{"preset", N_("a toy"), N_("Preset"), "NAME", .choices = "presets"}, .set = set_preset},
    {{"on", N_("the symbol that means lit"), N_("Lit symbol"), .value = "CHAR"},
     set_on,
     .decoded = true},
    {{"format", N_("how to read the file (default: from its contents)"), N_("Format"),
      .value = LO_FORMAT_CHOICES},
     .set = set_format},
    {{"crop", N_("where the board is in a screenshot, in pixels from the top left"), N_("Crop"),
      .value = "X,Y,W,H"},
     set_crop,
     .decoded = true},
    {{"corners", N_("the four corners of the board in a screenshot, clockwise from its top left"),
      N_("Corners"), .value = "X,Y,..."},
     set_corners,
     .decoded = true},
    {{"invert", N_("in a picture of two states, the other colour is lit"), .title = N_("Invert")},
     .set = set_invert},
    {{"key", N_("in JSON, XML or source code, the name that holds the boards"), N_("Key"),
      .value = "NAME"},
     .kept = true,
     .slot = LO_KEY},
    {{"par-key", N_("the same for the par of each level"), N_("Key of the par"), .value = "NAME"},
     .kept = true,
     .slot = LO_PAR_KEY},
    {{"start", N_("every light starts so, and no board is read"), N_("Start"), .value = "on|off"},
     .set = set_start},
    {{"each", N_("the input holds many puzzles"), .title = N_("Many puzzles")}, .set = set_each},
};

const lo_table_row *lo_option_entry(size_t row) {
    return row < LO_COUNT_OF(OPTIONS) ? &OPTIONS[row].about : NULL;
}

const char *lo_option_name(lo_text_option option) {
    const option_row *row = OPTIONS;
    while (!row->kept || row->slot != option) {
        row++;
    }
    return row->about.name;
}

lo_text_option lo_find_text_option(const char *name) {
    const option_row *row = (const option_row *)lo_find_entry(lo_option_entry, name);
    return row && row->kept ? row->slot : LO_TEXT_OPTIONS;
}

lightsout_status lightsout_reader_set(lightsout_reader *reader, const char *name, const char *value,
                                      lightsout_error *error) {
    const option_row *row = (const option_row *)lo_find_entry(lo_option_entry, name);
    if (!row) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "there is no puzzle option '%s'", name);
    }
    if (value && !row->about.value && strcmp(value, "0") != 0 && strcmp(value, "1") != 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the option '%s' takes 0 or 1", name);
    }
    lo_text text = value ? lo_text_of(value, strlen(value)) : (lo_text){0};
    char *storage = NULL;
    if (value && row->decoded) {
        LO_TRY(lo_decode(value, strlen(value), &text, &storage, error));
    }
    lightsout_status status = row->set ? row->set(&reader->options, text, error) : LIGHTSOUT_OK;
    lo_free(storage);
    LO_TRY(status);
    return row->kept ? set_text(&reader->options, row->slot, value, error) : LIGHTSOUT_OK;
}

const char *lo_option_text(const lo_options *options, lo_text_option option) {
    const lo_preset *preset = options->preset;
    if (options->texts[option] || !preset) {
        return options->texts[option];
    }
    return option == LO_TARGET ? preset->target : option == LO_PATTERN ? preset->pattern : NULL;
}

lo_dials lo_given_dials(const lo_options *options) {
    lo_dials dials = options->dials;
    dials.states =
        options->preset && !lo_dial_states(&dials) ? options->preset->states : dials.states;
    return dials;
}

static bool is_one_state(const lo_options *options, const char *target, uint64_t *state) {
    return lo_find_state(&options->dials.labels, lo_text_from(target), state);
}

static bool aims_at_off(const lo_options *options) {
    const char *target = lo_option_text(options, LO_TARGET);
    uint64_t state = 0;
    return !target || (is_one_state(options, target, &state) && state == 0);
}

unsigned lo_default_start(const lo_options *options) {
    return options->start_given ? options->start : aims_at_off(options);
}

lo_board_rules lo_start_rules(const lo_options *options) {
    lo_board_rules rules = {
        .states = 2, .on = lo_on_class(options->on), .on_character = options->on};
    if (options->preset) {
        rules.states = options->preset->states;
        rules.rows = options->preset->rows;
        rules.cols = options->preset->cols;
    }
    if (options->rows) {
        rules.rows = options->rows;
        rules.cols = options->cols;
    }
    rules.states = lo_dial_states(&options->dials) ? lo_dial_states(&options->dials) : rules.states;
    rules.layers = options->layers;
    if (options->dials.labels.count == rules.states) {
        rules.labels = (const char *const *)options->dials.labels.texts;
    }
    return rules;
}

unsigned lightsout_reader_states(const lightsout_reader *reader) {
    return lo_start_rules(&reader->options).states;
}

/* A path such as "../.." has only cell symbols too, and counts as a board. */
static bool is_inline(const lo_options *options, lo_text_option option) {
    const char *value = options->texts[option];
    uint64_t state = 0;
    if (option == LO_TARGET &&
        (is_one_state(options, value, &state) || strcmp(value, "same") == 0)) {
        return true;
    }
    lo_board_rules rules =
        option == LO_TARGET ? lo_start_rules(options) : (lo_board_rules){.states = 2};
    bool has_rows = strpbrk(value, "/\n") || *value == '[';
    bool mask_row = option == LO_LOCKED && value[strspn(value, "01 ,")] == '\0';
    return mask_row || (option == LO_TARGET && lo_lists_states(options, value)) ||
           (has_rows && lo_is_all_cells(lo_text_from(value), &rules));
}

const char *lightsout_reader_claim_file(lightsout_reader *reader, const char *name) {
    lo_options *options = &reader->options;
    lo_text_option option = lo_find_text_option(name);
    if ((option != LO_TARGET && option != LO_LOCKED) || !options->texts[option] ||
        is_inline(options, option)) {
        return NULL;
    }
    options->claimed[option] = true;
    return options->texts[option];
}

bool lightsout_reader_is_plain(const lightsout_reader *reader, size_t *rows, size_t *cols) {
    const lo_options *options = &reader->options;
    const char *pattern = options->texts[LO_PATTERN];
    *rows = options->rows;
    *cols = options->cols;
    return !options->texts[LO_BOARD] && !options->texts[LO_LOCKED] && aims_at_off(options) &&
           (!pattern || strcmp(pattern, "plus") == 0) && !options->preset &&
           options->dials.states <= 2 && !lo_mechanism_option(options) && !options->on &&
           !options->invert && !options->crop.width && !options->corners.bounds.width &&
           !options->wrap && !options->each && !options->start_given &&
           (options->format == LO_FORMAT_NONE || options->format == LO_FORMAT_PBM);
}
