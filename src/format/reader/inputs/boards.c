#include "format/reader/inputs/boards.h"

#include "format/graph/graph.h"
#include "format/reader/inputs/contest.h"
#include "format/reader/options/apply.h"
#include "format/reader/options/place.h"
#include "format/text/words.h"

static lo_board_rules noted_rules(lightsout_reader *reader) {
    lo_board_rules rules = lo_start_rules(&reader->options);
    rules.notes = &reader->notes;
    return rules;
}

lightsout_status lo_open_board_text(lightsout_reader *reader, lightsout_error *error) {
    lo_board_rules rules = noted_rules(reader);
    return reader->options.each
               ? lo_open_pack(&reader->text_pack, &reader->whole, &reader->storage, &rules, error)
               : LIGHTSOUT_OK;
}

lightsout_status lo_next_block(lightsout_reader *reader, const lo_board *like, lo_board *board,
                               lightsout_error *error) {
    lo_board_rules rules = noted_rules(reader);
    lo_text_pack *pack = &reader->text_pack;
    *board = (lo_board){0};
    if (!pack->open) {
        LO_TRY(lo_open_pack(pack, &reader->whole, &reader->storage, &rules, error));
        reader->rest = reader->whole;
    }
    rules.rows = like ? like->rows : rules.rows;
    rules.cols = like ? like->cols : rules.cols;
    lo_text text;
    if (!lo_next_level_text(pack, &reader->rest, &rules, &text)) {
        reader->ended = true;
        return LIGHTSOUT_OK;
    }
    lightsout_status status = lo_read_pack_level(pack, reader->whole, text, &rules, board, error);
    reader->marks |= pack->marks;
    return status;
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

static lightsout_status read_text_board(lightsout_reader *reader, lo_board *board,
                                        lightsout_error *error) {
    lo_board_rules rules = noted_rules(reader);
    lightsout_status status =
        reader->options.each ? lo_next_block(reader, NULL, board, error) : LIGHTSOUT_OK;
    /* A pack with no board gets the message of text with none. */
    if (status == LIGHTSOUT_OK && !board->rows && reader->count == 0) {
        status = lo_read_board_text(reader->whole, &rules, board, error);
    }
    if (status == LIGHTSOUT_ERROR_INPUT && reader->count == 0) {
        suggest_other_reading(reader, error);
    }
    return status;
}

/* Leaves the board empty at the end. */
static lightsout_status next_board(lightsout_reader *reader, lo_board *board,
                                   lightsout_error *error) {
    const lo_options *options = &reader->options;
    if (reader->format == LO_FORMAT_PBM) {
        lightsout_status status =
            lo_read_pbm(&reader->rest, lightsout_reader_states(reader), board, error);
        bool more = status == LIGHTSOUT_OK && reader->rest.at < reader->rest.end;
        reader->ended = reader->ended || !more;
        return more && !options->each ? lo_several_puzzles(reader, 0, error) : status;
    }
    if (reader->format == LO_FORMAT_SOURCE) {
        lo_board_rules rules = noted_rules(reader);
        return lo_read_option_board(options, LO_BOARD, &reader->whole, &rules, board, error);
    }
    return read_text_board(reader, board, error);
}

lightsout_status lo_next_start(lightsout_reader *reader, lo_board *board, lightsout_error *error) {
    const lo_options *options = &reader->options;
    *board = (lo_board){0};
    if (reader->format != LO_FORMAT_NONE) {
        return next_board(reader, board, error);
    }
    reader->ended = true;
    lo_board_rules rules = noted_rules(reader);
    return options->texts[LO_BOARD]
               ? lo_read_option_board(options, LO_BOARD, NULL, &rules, board, error)
               : LIGHTSOUT_OK;
}

lightsout_status lo_next_from_board(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                    lightsout_error *error) {
    lo_board board;
    lightsout_status status = lo_next_start(reader, &board, error);
    if (status == LIGHTSOUT_OK && board.name && reader->count > 0 &&
        lo_is_among(lo_text_from(board.name), "solution answer 정답 해답")) {
        status = LO_FAIL_AT(error, board.line, 0,
                            "by its title, this is an answer and no level; remove or rename it");
    }
    if (status == LIGHTSOUT_OK && (board.rows || reader->format == LO_FORMAT_NONE)) {
        status = lo_make_puzzle(reader, board.rows ? &board : NULL, puzzle, error);
    }
    if (status == LIGHTSOUT_OK && board.has_par) {
        lightsout_puzzle_set_par(*puzzle, (int64_t)board.par);
    }
    if (status == LIGHTSOUT_OK && board.name) {
        status = lightsout_puzzle_set_name(*puzzle, board.name, error);
    }
    lo_board_release(&board);
    return status;
}
