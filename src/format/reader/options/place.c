#include "format/reader/options/place.h"

#include "base/memory.h"
#include "format/board/rows.h"
#include "format/board/symbols.h"
#include "format/pack/cells.h"
#include "format/pack/sheet.h"
#include "format/picture/headers.h"
#include "format/picture/netpbm.h"
#include "format/syntax/source.h"
#include "format/text/decode.h"
#include "model/puzzle.h"

#include <string.h>

static void move_layer(lightsout_puzzle *puzzle, lightsout_layer layer, lo_vector *values) {
    lo_vector_release(&puzzle->layers[layer]);
    puzzle->layers[layer] = *values;
    *values = (lo_vector){0};
}

static lightsout_status check_fit(const lo_board *board, const lightsout_puzzle *puzzle,
                                  lightsout_error *error) {
    bool as_list = puzzle->kind == LO_WIRED && (board->rows == 1 || puzzle->rows == 0);
    if (as_list ? board->values.length == puzzle->lights
                : board->rows == puzzle->rows && board->cols == puzzle->cols) {
        return LIGHTSOUT_OK;
    }
    if (puzzle->rows == 0) {
        return LO_FAIL_AT(error, board->line, 0,
                          "this board has %zu cells, but the puzzle has %zu lights",
                          board->values.length, puzzle->lights);
    }
    return LO_FAIL_AT(error, board->line, 0, "this board is %zux%zu, but the puzzle is %zux%zu",
                      board->rows, board->cols, puzzle->rows, puzzle->cols);
}

static lightsout_status check_holes(const lo_board *board, const lightsout_puzzle *puzzle,
                                    lightsout_error *error) {
    for (size_t cell = 0; board->holes.words && cell < puzzle->lights; cell++) {
        if (lo_bit(board->holes.words, cell) && !lo_layer_get(puzzle, LIGHTSOUT_HOLES, cell)) {
            return LO_FAIL_AT(
                error, 0, 0, "row %zu, column %zu is a hole here, but the puzzle has a light there",
                cell / board->cols + 1, cell % board->cols + 1);
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_place_board(lo_text_option option, lo_board *board, lightsout_puzzle *puzzle,
                                lightsout_error *error) {
    LO_TRY(check_fit(board, puzzle, error));
    LO_TRY(lo_check_own_states(puzzle, &board->values, board->line, error));
    if (option == LO_BOARD && puzzle->kind != LO_WIRED) {
        move_layer(puzzle, LIGHTSOUT_HOLES, &board->holes);
    }
    LO_TRY(check_holes(board, puzzle, error));
    if (option == LO_TARGET) {
        puzzle->same = false;
        move_layer(puzzle, LIGHTSOUT_IGNORED, &board->ignored);
    }
    if (option == LO_LOCKED && puzzle->kind == LO_WIRED) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "locked cells need a grid, and this puzzle is not one");
    }
    if (option != LO_BOARD && lo_vector_is_zero(&board->values)) {
        lo_vector_release(&board->values);
    }
    static const lightsout_layer LAYERS[] = {LIGHTSOUT_START, LIGHTSOUT_TARGET, LIGHTSOUT_LOCKED};
    move_layer(puzzle, LAYERS[option], &board->values);
    return LIGHTSOUT_OK;
}

/* A board given as an option has no file or line to point at, so the message names the option. */
static lightsout_status blame(lightsout_status status, lo_text_option option,
                              lightsout_error *error) {
    if (status == LIGHTSOUT_OK || status == LIGHTSOUT_ERROR_MEMORY) {
        return status;
    }
    size_t column = lightsout_error_line(error) == 1 ? lightsout_error_column(error) : 0;
    const char *name = lo_option_name(option);
    if (column) {
        lo_reword(error, 0, 0, N_("`%s`, character %zu: %s"), name, column,
                  lightsout_error_message(error));
    } else {
        lo_reword(error, 0, 0, N_("`%s`: %s"), name, lightsout_error_message(error));
    }
    return lo_remedy(status, error, name, NULL);
}

static lightsout_status board_of_pack(lo_pack *pack, const lo_board_rules *rules, lo_board *board,
                                      lightsout_error *error) {
    lo_pack_request request = {.rows = rules->rows, .cols = rules->cols, .states = rules->states};
    LO_TRY(lo_find_levels(pack, &request, error));
    if (pack->count != 1) {
        return LO_FAIL_AT(error, 0, 0, "the input holds %zu levels", pack->count);
    }
    lo_sheet sheet = {.wide = rules->states > LO_MAX_DIGIT_STATES};
    lo_measure_sheet(pack->levels->node, &sheet);
    lo_cell_rules cells = {.states = rules->states,
                           .on = rules->on ? rules->on_character : 0,
                           .pooled = rules->hinted,
                           .size = lo_size_of_facts(&pack->levels->facts, sheet.cells),
                           .is_target = rules->is_target,
                           .notes = rules->notes};
    if (!cells.size.rows && !cells.size.cols) {
        /* The target of wiring has no shape. */
        bool as_list = !rules->rows && rules->is_target && sheet.rows == 1;
        cells.size = (lo_stated_size){as_list ? 1 : rules->rows, rules->cols, false};
    }
    if (pack->key) {
        lo_note(rules->notes, error, N_("read the cells under \"%s\""), lo_node_text(pack->key));
    } else {
        lo_note(rules->notes, error, N_("read each list of cells as a board"));
    }
    return lo_board_of_node(pack->levels->node, &cells, board, error);
}

/* Code is read as it is for a start, so that an operator is not passed over as words. */
static lightsout_status read_source(lo_text text, const lo_board_rules *rules, lo_board *board,
                                    lightsout_error *error) {
    lo_pack pack = {0};
    lightsout_status status = lo_scan_source(text, &pack.tree, error);
    status = status == LIGHTSOUT_OK ? board_of_pack(&pack, rules, board, error) : status;
    lo_pack_release(&pack);
    return status;
}

static lightsout_status read_decoded(lo_text text, char **storage, const lo_board_rules *rules,
                                     lo_board *board, lightsout_error *error) {
    if (!lo_is_binary_pbm(text)) {
        LO_TRY(lo_decode(text.at, lo_length(text), &text, storage, error));
    }
    if (lo_is_pbm(text)) {
        LO_TRY(lo_read_pbm(&text, rules->states, board, error));
        return text.at == text.end ? LIGHTSOUT_OK
                                   : LO_FAIL_AT(error, 0, 0, "the file holds several pictures");
    }
    return (!rules->labels && lo_is_source(text) ? read_source : lo_read_board_text)(text, rules,
                                                                                     board, error);
}

lightsout_status lo_read_option_board(const lo_options *options, lo_text_option option,
                                      const lo_text *file, const lo_board_rules *rules,
                                      lo_board *board, lightsout_error *error) {
    const char *value = lo_option_text(options, option);
    char *storage = NULL;
    *board = (lo_board){0};
    lightsout_status status = read_decoded(file ? *file : lo_text_of(value, strlen(value)),
                                           &storage, rules, board, error);
    lo_free(storage);
    if (file) {
        return status;
    }
    board->line = 0;
    return blame(status, option, error);
}

lightsout_status lo_apply_board(lightsout_reader *reader, lo_text_option option,
                                const lo_text *file, lightsout_puzzle *puzzle,
                                lightsout_error *error) {
    const lo_options *options = &reader->options;
    lo_board_rules rules = {.states = 2, .rows = puzzle->rows, .cols = puzzle->cols};
    rules.layers = puzzle->depth > 1 ? puzzle->depth : 0;
    if (option != LO_LOCKED) {
        rules.labels = lo_state_labels(puzzle);
        rules.states = puzzle->states;
        rules.on = options->texts[option] ? lo_on_class(options->on) : 0;
        rules.on_character = options->on;
        rules.hinted = reader->marks;
        rules.is_target = option == LO_TARGET;
    }
    lo_notes notes = {""};
    rules.notes = &notes;
    lo_board board;
    lightsout_status status = lo_read_option_board(options, option, file, &rules, &board, error);
    /* Once for a pack. A file is applied after its level has been counted. */
    if (*notes.text && reader->count <= (file != NULL)) {
        lo_note(&reader->notes, error, N_("`%s`: %s"), lo_option_name(option), notes.text);
    }
    if (status == LIGHTSOUT_OK) {
        status = lo_place_board(option, &board, puzzle, error);
        status = file ? status : blame(status, option, error);
    }
    lo_board_release(&board);
    return status;
}

lightsout_status lightsout_reader_apply_file(lightsout_reader *reader, const char *name,
                                             const void *data, size_t size,
                                             lightsout_puzzle *puzzle, lightsout_error *error) {
    lo_text_option option = lo_find_text_option(name);
    if (option != LO_TARGET && option != LO_LOCKED) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the option '%s' takes no file", name);
    }
    lo_text file = lo_text_of(data ? data : "", size);
    char *storage = NULL;
    lightsout_status status = (reader->decoder.decode && lo_is_png(file)) || lo_is_pgm_or_ppm(file)
                                  ? lo_decode_pixels(&reader->decoder, &file, &storage, error)
                                  : LIGHTSOUT_OK;
    if (status == LIGHTSOUT_OK) {
        status = lo_apply_board(reader, option, &file, puzzle, error);
    }
    lo_free(storage);
    return status;
}
