#include "format/reader/boards.h"

#include "format/board/pack.h"
#include "format/board/symbols.h"
#include "format/board/titles.h"
#include "format/graph/graph.h"
#include "format/reader/contest.h"
#include "format/reader/reader.h"

lightsout_status lo_open_board_text(lightsout_reader *reader, lightsout_error *error) {
    const lo_options *options = &reader->options;
    LO_TRY(lo_respell(&reader->whole, &reader->storage, options->on, error));
    reader->row_spacing =
        options->each ? lo_row_spacing(reader->whole, lo_start_rules(options).rows) : 0;
    return LIGHTSOUT_OK;
}

/* Adds to an error in board text what the input may really be. */
static void suggest_other_reading(const lightsout_reader *reader, lightsout_error *error) {
    size_t line = lightsout_error_line(error);
    size_t column = lightsout_error_column(error);
    const char *cause = lightsout_error_message(error);
    const char *contest = lo_contest_of(reader->whole);
    if (contest) {
        lo_suggest(error, "problem", contest);
    } else if (lo_is_edge_list(reader->whole, lo_start_rules(&reader->options).states, false)) {
        lo_reword(error, line, column, N_("%s; this may be a graph"), cause);
        lo_suggest(error, "format", "edges");
    }
}

static lightsout_status read_text_board(lightsout_reader *reader, lo_text text, lo_board *board,
                                        lightsout_error *error) {
    lo_board_rules rules = lo_start_rules(&reader->options);
    /* Packs of digits need no pooling, and so are read in one pass. */
    if (reader->options.each && !reader->pooled && lo_has_marks(text) &&
        lo_board_marks(text, &rules)) {
        reader->marks = lo_pack_marks(reader->whole, reader->row_spacing, &rules);
        reader->pooled = true;
    }
    rules.pooled = reader->marks;
    lightsout_status status = lo_read_board_text(text, &rules, board, error);
    if (status == LIGHTSOUT_ERROR_INPUT && reader->count == 0) {
        suggest_other_reading(reader, error);
    }
    return status;
}

/* Leaves the board empty at the end. */
static lightsout_status next_board(lightsout_reader *reader, lo_board *board,
                                   lightsout_error *error) {
    const lo_options *options = &reader->options;
    lo_board_rules rules = lo_start_rules(options);
    if (reader->format == LO_FORMAT_PBM) {
        lightsout_status status = lo_read_pbm(&reader->rest, rules.states, board, error);
        bool more = status == LIGHTSOUT_OK && reader->rest.at < reader->rest.end;
        reader->ended = reader->ended || !more;
        return more && !options->each ? lo_several_puzzles(reader, 0, error) : status;
    }
    lo_text text = reader->whole;
    if (options->each && !lo_next_board(&reader->rest, reader->row_spacing, rules.states, &text)) {
        reader->ended = true;
        return reader->count > 0 ? LIGHTSOUT_OK : lo_no_board(reader->whole, error);
    }
    return read_text_board(reader, text, board, error);
}

lightsout_status lo_next_start(lightsout_reader *reader, lo_board *board, lightsout_error *error) {
    const lo_options *options = &reader->options;
    *board = (lo_board){0};
    if (reader->format != LO_FORMAT_NONE) {
        return next_board(reader, board, error);
    }
    reader->ended = true;
    lo_board_rules rules = lo_start_rules(options);
    return options->texts[LO_BOARD]
               ? lo_read_option_board(options, LO_BOARD, NULL, &rules, board, error)
               : LIGHTSOUT_OK;
}

lightsout_status lo_next_from_board(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                    lightsout_error *error) {
    lo_board board;
    lightsout_status status = lo_next_start(reader, &board, error);
    if (status == LIGHTSOUT_OK && (board.rows || reader->format == LO_FORMAT_NONE)) {
        status = lo_make_puzzle(reader, board.rows ? &board : NULL, puzzle, error);
    }
    lo_board_release(&board);
    return status;
}
