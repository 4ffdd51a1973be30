#include "format/reader/options/apply.h"

#include "format/reader/options/place.h"
#include "format/text/words.h"
#include "model/grid/pattern.h"

#include <stdio.h>
#include <string.h>

static lightsout_status needs_grid(const char *option, lightsout_error *error) {
    lo_describe(error, 0, 0, "`%s` needs a grid, and this puzzle is not one", option);
    return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, option, NULL);
}

static lightsout_status apply_start(const lo_options *options, lightsout_puzzle *puzzle,
                                    lightsout_error *error) {
    if (!options->start_given) {
        return LIGHTSOUT_OK;
    }
    if (options->texts[LO_BOARD]) {
        lo_describe(error, 0, 0, "there are two starts; give either `start` or `board`");
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "start", NULL);
    }
    return lightsout_puzzle_fill(puzzle, LIGHTSOUT_START, options->start, error);
}

static lightsout_status apply_target(lightsout_reader *reader, lightsout_puzzle *puzzle,
                                     lightsout_error *error) {
    const char *target = lo_option_text(&reader->options, LO_TARGET);
    if (!target || reader->options.claimed[LO_TARGET]) {
        return LIGHTSOUT_OK;
    }
    uint64_t state = 0;
    bool same = strcmp(target, "same") == 0;
    if (!same &&
        !lo_find_state(&puzzle->labels[LIGHTSOUT_STATE_LABEL], lo_text_from(target), &state)) {
        return lo_apply_board(reader, LO_TARGET, NULL, puzzle, error);
    }
    bool is_row = target[0] == '0' && target[1] && !lo_state_labels(puzzle);
    if (state >= puzzle->states || is_row) {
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

/* Whether button i steps light i, as on a graph. */
static bool is_graph(const lightsout_puzzle *puzzle) {
    size_t own = 0;
    for (size_t button = 0; puzzle->buttons == puzzle->lights && button < puzzle->buttons;
         button++) {
        size_t wire = puzzle->wire_starts[button];
        while (wire < puzzle->wire_starts[button + 1] && puzzle->wires[wire] != button) {
            wire++;
        }
        own += wire < puzzle->wire_starts[button + 1];
    }
    return own == puzzle->lights;
}

static void drop_own_lights(lightsout_puzzle *puzzle) {
    uint32_t kept = 0;
    for (size_t button = 0, wire = 0; button < puzzle->buttons; button++) {
        for (; wire < puzzle->wire_starts[button + 1]; wire++) {
            puzzle->wires[kept] = puzzle->wires[wire];
            kept += puzzle->wires[wire] != button;
        }
        puzzle->wire_starts[button + 1] = kept;
    }
}

static lightsout_status apply_to_wiring(const lo_options *options, lightsout_puzzle *puzzle,
                                        lightsout_error *error) {
    const char *pattern = lo_option_text(options, LO_PATTERN);
    bool neighbours = pattern && strcmp(pattern, "neighbours") == 0 && is_graph(puzzle);
    const char *refused = pattern && !neighbours      ? "pattern"
                          : options->wrap             ? "wrap"
                          : options->cylinder         ? "cylinder"
                          : options->layers > 1       ? "size"
                          : options->texts[LO_LOCKED] ? "locked"
                                                      : NULL;
    if (refused) {
        return needs_grid(refused, error);
    }
    if (neighbours) {
        drop_own_lights(puzzle);
    }
    return LIGHTSOUT_OK;
}

/* All at once, since a pattern that suits the new edges may not suit the old. */
static lightsout_status apply_to_grid(const lo_options *options, lightsout_puzzle *puzzle,
                                      lightsout_error *error) {
    const char *pattern = lo_option_text(options, LO_PATTERN);
    lo_geometry geometry = lo_geometry_of(puzzle);
    geometry.pattern = pattern ? pattern : geometry.pattern;
    geometry.wrap = options->wrap_given ? options->wrap
                    : options->cylinder ? false
                    : options->preset   ? options->preset->wrap
                                        : geometry.wrap;
    geometry.cylinder = options->cylinder_given ? options->cylinder : geometry.cylinder;
    geometry.depth = options->layers ? options->layers : geometry.depth;
    bool unchanged = strcmp(geometry.pattern, puzzle->pattern) == 0 &&
                     geometry.wrap == puzzle->wrap && geometry.cylinder == puzzle->cylinder &&
                     geometry.depth == puzzle->depth;
    return unchanged ? LIGHTSOUT_OK : lo_set_geometry(puzzle, geometry, error);
}

static lightsout_status apply_presses(const lo_options *options, lightsout_puzzle *puzzle,
                                      lightsout_error *error) {
    if (options->both_ways_given) {
        LO_TRY(lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_BOTH_WAYS, LIGHTSOUT_EVERY,
                                          options->both_ways, error));
    }
    if (options->limited) {
        LO_TRY(lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_MAX_PRESSES, LIGHTSOUT_EVERY,
                                          options->max_presses, error));
    }
    return lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_RULE, LIGHTSOUT_EVERY,
                                      options->rule ? options->rule : puzzle->rule, error);
}

static lightsout_status apply_rules(lightsout_reader *reader, lightsout_puzzle *puzzle,
                                    lightsout_error *error) {
    const lo_options *options = &reader->options;
    LO_TRY((puzzle->kind == LO_WIRED ? apply_to_wiring : apply_to_grid)(options, puzzle, error));
    LO_TRY(apply_presses(options, puzzle, error));
    if (options->texts[LO_LOCKED] && !options->claimed[LO_LOCKED]) {
        LO_TRY(lo_apply_board(reader, LO_LOCKED, NULL, puzzle, error));
    }
    LO_TRY(apply_start(options, puzzle, error));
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
    lo_dials dials = lo_given_dials(&reader->options);
    LO_TRY(new_puzzle(&reader->options, board, puzzle, error));
    LO_TRY(lo_set_dials(*puzzle, &dials, error));
    if (board) {
        reader->marks |= board->marks;
        LO_TRY(lo_place_board(LO_BOARD, board, *puzzle, error));
    } else {
        lo_vector_fill(&(*puzzle)->layers[LIGHTSOUT_START], lo_default_start(&reader->options));
    }
    return apply_rules(reader, *puzzle, error);
}

lightsout_status lightsout_reader_apply(lightsout_reader *reader, lightsout_puzzle *puzzle,
                                        lightsout_error *error) {
    const lo_options *options = &reader->options;
    if (options->preset && (options->preset->wire || puzzle->kind == LO_WIRED)) {
        lo_describe(error, 0, 0, "this puzzle has its own buttons, so `preset` %s cannot apply",
                    options->preset->about.name);
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "preset", NULL);
    }
    bool in_blocks = reader->format == LO_FORMAT_MASKS || reader->format == LO_FORMAT_OBSERVED;
    if (options->rows && puzzle->kind == LO_WIRED && !in_blocks) {
        return needs_grid("size", error);
    }
    LO_TRY(lo_check_given_size(options, puzzle->rows, puzzle->cols, 0, error));
    lo_dials dials = lo_given_dials(options);
    LO_TRY(lo_set_dials(puzzle, &dials, error));
    if (options->texts[LO_BOARD]) {
        LO_TRY(lo_apply_board(reader, LO_BOARD, NULL, puzzle, error));
    }
    return apply_rules(reader, puzzle, error);
}

lightsout_status lo_several_puzzles(const lightsout_reader *reader, size_t line,
                                    lightsout_error *error) {
    lo_describe(error, line, 0, "another puzzle starts here");
    if (reader->format == LO_FORMAT_AOC) {
        lo_suggest(error, "problem", "aoc2025-10-part1");
    }
    return lo_remedy(LIGHTSOUT_ERROR_INPUT, error, "each", "1");
}
