#include "format/reader/apply.h"

#include "format/reader/place.h"
#include "model/puzzle.h"

#include <stdio.h>
#include <string.h>

static lightsout_status needs_grid(const char *option, lightsout_error *error) {
    lo_describe(error, 0, 0, "`%s` needs a grid, and this puzzle is not one", option);
    return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, option, NULL);
}

static lightsout_status apply_target(const lightsout_reader *reader, lightsout_puzzle *puzzle,
                                     lightsout_error *error) {
    const char *target = lo_option_text(&reader->options, LO_TARGET);
    if (!target || reader->options.claimed[LO_TARGET]) {
        return LIGHTSOUT_OK;
    }
    uint64_t state = 0;
    bool same = strcmp(target, "same") == 0;
    if (!same && !lo_is_one_state(target, &state)) {
        return lo_apply_board(reader, LO_TARGET, NULL, puzzle, error);
    }
    if (state >= puzzle->states || (target[0] == '0' && target[1])) {
        char row[64];
        snprintf(row, sizeof row, "%s/", target);
        lo_describe(error, 0, 0,
                    "`target` %s is not a state from 0 to %u, and a board of one row ends with /",
                    target, puzzle->states - 1);
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "target", row);
    }
    puzzle->same = same;
    lo_vector_release(&puzzle->layers[LIGHTSOUT_IGNORED]);
    return lightsout_puzzle_fill(puzzle, LIGHTSOUT_TARGET, (unsigned)state, error);
}

static lightsout_status apply_rules(const lightsout_reader *reader, lightsout_puzzle *puzzle,
                                    lightsout_error *error) {
    const lo_options *options = &reader->options;
    const char *pattern = lo_option_text(options, LO_PATTERN);
    if (puzzle->kind == LO_WIRED && (pattern || options->wrap || options->texts[LO_LOCKED])) {
        return needs_grid(pattern ? "pattern" : options->wrap ? "wrap" : "locked", error);
    }
    if (pattern && strcmp(pattern, puzzle->pattern) != 0) {
        LO_TRY(lightsout_puzzle_set_pattern(puzzle, pattern, error));
    }
    if (options->wrap_given || options->preset) {
        bool wrap = options->wrap_given ? options->wrap : options->preset->wrap;
        LO_TRY(lightsout_puzzle_set_wrap(puzzle, wrap, error));
    }
    if (options->texts[LO_LOCKED] && !options->claimed[LO_LOCKED]) {
        LO_TRY(lo_apply_board(reader, LO_LOCKED, NULL, puzzle, error));
    }
    return apply_target(reader, puzzle, error);
}

lightsout_status lo_check_given_size(const lo_options *options, size_t rows, size_t cols,
                                     size_t line, lightsout_error *error) {
    lo_board_rules given = lo_start_rules(options);
    if (!given.rows || (given.rows == rows && given.cols == cols)) {
        return LIGHTSOUT_OK;
    }
    if (options->rows || !options->preset) {
        lo_describe(error, line, 0, "the board is %zux%zu, but `size` says %zux%zu", rows, cols,
                    given.rows, given.cols);
    } else {
        lo_describe(error, line, 0,
                    "the board is %zux%zu, but the preset %s is %zux%zu; its rules can be played "
                    "at another size",
                    rows, cols, options->preset->about.name, given.rows, given.cols);
    }
    lo_suggest_size(error, rows, cols);
    return LIGHTSOUT_ERROR_INPUT;
}

static lightsout_status new_puzzle(const lo_options *options, const lo_board *board,
                                   lightsout_puzzle **puzzle, lightsout_error *error) {
    lo_board_rules given = lo_start_rules(options);
    const lo_preset *preset = options->preset;
    bool fixed = preset && preset->wire && !preset->any_size;
    if (fixed && options->rows) {
        return needs_grid("size", error);
    }
    bool as_list =
        board && preset && preset->wire && board->values.length == given.rows * given.cols;
    if (board && !fixed && !as_list) {
        LO_TRY(lo_check_given_size(options, board->rows, board->cols, board->line, error));
        given.rows = board->rows;
        given.cols = board->cols;
    }
    if (given.rows == 0) {
        lo_describe(error, 0, 0, "there is no puzzle");
        lo_suggest(error, "board", NULL);
        lo_suggest(error, "size", NULL);
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "preset", NULL);
    }
    LO_TRY(lo_check_size(given.rows, given.cols, 0, error));
    if (!preset || !preset->wire) {
        return lightsout_puzzle_new_grid(given.rows, given.cols, given.states, puzzle, error);
    }
    LO_TRY(lightsout_puzzle_new_wired(given.rows * given.cols, given.states, puzzle, error));
    LO_TRY(lightsout_puzzle_set_layout(*puzzle, given.rows, given.cols, error));
    return preset->wire(*puzzle, error);
}

lightsout_status lo_make_puzzle(lightsout_reader *reader, lo_board *board,
                                lightsout_puzzle **puzzle, lightsout_error *error) {
    LO_TRY(new_puzzle(&reader->options, board, puzzle, error));
    if (board) {
        reader->marks |= board->marks;
        LO_TRY(lo_place_board(LO_BOARD, board, *puzzle, error));
    } else {
        lo_vector_fill(&(*puzzle)->layers[LIGHTSOUT_START], lo_default_start(&reader->options));
    }
    return apply_rules(reader, *puzzle, error);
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

static lightsout_status change_states(lightsout_puzzle *puzzle, unsigned states,
                                      lightsout_error *error) {
    lo_vector converted[LIGHTSOUT_TARGET + 1] = {{0}};
    lightsout_status status = LIGHTSOUT_OK;
    for (size_t i = 0; i <= LIGHTSOUT_TARGET && status == LIGHTSOUT_OK; i++) {
        status = convert_layer(&puzzle->layers[i], states, &converted[i], error);
    }
    for (size_t i = 0; i <= LIGHTSOUT_TARGET; i++) {
        if (status == LIGHTSOUT_OK) {
            lo_vector_release(&puzzle->layers[i]);
            puzzle->layers[i] = converted[i];
            puzzle->states = states;
        } else {
            lo_vector_release(&converted[i]);
        }
    }
    return status;
}

lightsout_status lightsout_reader_apply(lightsout_reader *reader, lightsout_puzzle *puzzle,
                                        lightsout_error *error) {
    const lo_options *options = &reader->options;
    if (options->preset && (options->preset->wire || puzzle->kind == LO_WIRED)) {
        lo_describe(error, 0, 0, "this puzzle has its own buttons, so `preset` %s cannot apply",
                    options->preset->about.name);
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "preset", NULL);
    }
    if (options->rows && puzzle->kind == LO_WIRED) {
        return needs_grid("size", error);
    }
    LO_TRY(lo_check_given_size(options, puzzle->rows, puzzle->cols, 0, error));
    unsigned states = lo_start_rules(options).states;
    if ((options->states || options->preset) && states != puzzle->states) {
        LO_TRY(change_states(puzzle, states, error));
    }
    if (options->texts[LO_BOARD]) {
        LO_TRY(lo_apply_board(reader, LO_BOARD, NULL, puzzle, error));
    }
    return apply_rules(reader, puzzle, error);
}
