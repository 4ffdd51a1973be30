#include "format/reader/reader.h"

#include "base/memory.h"
#include "format/board/pack.h"
#include "format/board/symbols.h"
#include "format/board/titles.h"
#include "format/games/aoc.h"
#include "format/games/flip.h"
#include "format/graph/graph.h"
#include "format/reader/contest.h"
#include "format/text/decode.h"

lightsout_reader *lightsout_reader_new(void) {
    return lo_alloc(1, sizeof(lightsout_reader));
}

void lightsout_reader_free(lightsout_reader *reader) {
    if (reader) {
        lo_options_release(&reader->options);
        lo_free(reader->storage);
        lo_free(reader);
    }
}

void lightsout_reader_set_decoder(lightsout_reader *reader, lightsout_decode_fn decode,
                                  void *user) {
    reader->decoder = (lo_decoder){decode, user};
}

static lightsout_status decode_and_detect(lightsout_reader *reader, lightsout_error *error) {
    const lo_options *options = &reader->options;
    lo_text *text = &reader->whole;
    if (reader->decoder.decode && (lo_is_png(*text) || options->format == LO_FORMAT_PNG)) {
        LO_TRY(lo_decode_png(&reader->decoder, text, &reader->storage, error));
    }
    bool binary = lo_is_png(*text) || lo_is_binary_pbm(*text);
    if (!binary) {
        LO_TRY(lo_decode(text->at, lo_length(*text), text, &reader->storage, error));
    }
    lo_board_rules rules = lo_start_rules(options);
    /* A PNG picture has become PBM by now, though the option still names it. */
    if (options->format && !(options->format == LO_FORMAT_PNG && lo_is_binary_pbm(*text))) {
        reader->format = options->format;
    } else if (binary) {
        reader->format = lo_is_png(*text) ? LO_FORMAT_PNG : LO_FORMAT_PBM;
    } else {
        reader->format = lo_detect(*text, rules.states, rules.rows || rules.on);
    }
    if (options->texts[LO_BOARD] &&
        (reader->format == LO_FORMAT_TEXT || reader->format == LO_FORMAT_PBM)) {
        lo_describe(error, 0, 0, "there are two boards; give either a file or `board`");
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "board", NULL);
    }
    if (options->on && reader->format != LO_FORMAT_TEXT && !options->texts[LO_BOARD] &&
        !options->texts[LO_TARGET]) {
        lo_describe(error, 0, 0, "`on` is for board text, and the input is %s",
                    lo_format_name(reader->format));
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "on", NULL);
    }
    if (reader->format == LO_FORMAT_TEXT) {
        LO_TRY(lo_respell(text, &reader->storage, options->on, error));
        reader->row_spacing = options->each ? lo_row_spacing(*text, rules.rows) : 0;
    }
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_reader_open(lightsout_reader *reader, const void *data, size_t size,
                                       lightsout_error *error) {
    lo_free(reader->storage);
    *reader = (lightsout_reader){.options = reader->options,
                                 .decoder = reader->decoder,
                                 .whole = data ? lo_text_of(data, size) : lo_text_of("", 0)};
    lightsout_status status = data ? decode_and_detect(reader, error) : LIGHTSOUT_OK;
    reader->rest = reader->whole;
    reader->ended = status != LIGHTSOUT_OK;
    return status;
}

void lightsout_reader_close(lightsout_reader *reader) {
    lo_free(reader->storage);
    reader->storage = NULL;
    reader->rest = reader->whole = lo_text_of("", 0);
    reader->ended = true;
}

const char *lightsout_reader_format(const lightsout_reader *reader) {
    return lo_format_name(reader->format ? reader->format : LO_FORMAT_TEXT);
}

const char *lightsout_reader_text(const lightsout_reader *reader, size_t *size) {
    *size = lo_length(reader->whole);
    return reader->whole.at;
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

static lightsout_status several_puzzles(const lightsout_reader *reader, size_t line,
                                        lightsout_error *error) {
    lo_describe(error, line, 0, "another puzzle starts here");
    if (reader->format == LO_FORMAT_AOC) {
        lo_suggest(error, "problem", "aoc2025-10-part1");
    }
    return lo_remedy(LIGHTSOUT_ERROR_INPUT, error, "each", "1");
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
        return more && !options->each ? several_puzzles(reader, 0, error) : status;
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

static lightsout_status next_from_board(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                        lightsout_error *error) {
    lo_board board;
    lightsout_status status = lo_next_start(reader, &board, error);
    if (status == LIGHTSOUT_OK && (board.rows || reader->format == LO_FORMAT_NONE)) {
        status = lo_make_puzzle(reader, board.rows ? &board : NULL, puzzle, error);
    }
    lo_board_release(&board);
    return status;
}

/* Takes the next line that holds a puzzle, in the formats that have one a line. */
static bool next_record(lightsout_reader *reader, bool first, lo_text *line) {
    while (lo_next_filled_line(&reader->rest, line)) {
        bool title = first && reader->format != LO_FORMAT_GRAPH6 && lo_is_title(*line) &&
                     !lo_is_digit(*line->at) && *line->at != '[';
        if (!(title || lo_is_comment(*line)) || lo_is_flip_line(*line)) {
            return true;
        }
    }
    return false;
}

static lightsout_status read_graph(const lightsout_reader *reader, lo_text text,
                                   lightsout_puzzle **puzzle, lightsout_error *error) {
    lo_graph graph = {0};
    lightsout_status status =
        reader->format == LO_FORMAT_EDGES    ? lo_read_edge_list(text, &graph, error)
        : reader->format == LO_FORMAT_DIMACS ? lo_read_dimacs(text, &graph, error)
                                             : lo_read_graph6(text, &graph, error);
    if (status == LIGHTSOUT_OK) {
        status = lo_graph_puzzle(&graph, puzzle, error);
    }
    lo_graph_release(&graph);
    LO_TRY(status);
    return lightsout_puzzle_fill(*puzzle, LIGHTSOUT_START, lo_default_start(&reader->options),
                                 error);
}

static lightsout_status next_with_buttons(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                          lightsout_error *error) {
    if (reader->format == LO_FORMAT_EDGES || reader->format == LO_FORMAT_DIMACS) {
        reader->ended = true;
        return read_graph(reader, reader->whole, puzzle, error);
    }
    lo_text line;
    if (!next_record(reader, reader->count == 0, &line)) {
        reader->ended = true;
        return reader->count > 0 ? LIGHTSOUT_OK
                                 : LO_FAIL_AT(error, 0, 0, "the input holds no puzzle");
    }
    if (reader->format == LO_FORMAT_FLIP && lo_is_flip_save(line)) {
        reader->ended = true;
        line.end = reader->whole.end;
        return lo_read_flip_save(line, puzzle, error);
    }
    LO_TRY(reader->format == LO_FORMAT_FLIP  ? lo_read_flip_id(line, puzzle, error)
           : reader->format == LO_FORMAT_AOC ? lo_read_aoc(line, puzzle, error)
                                             : read_graph(reader, line, puzzle, error));
    bool several = !reader->options.each && next_record(reader, false, &line);
    return several ? several_puzzles(reader, line.line, error) : LIGHTSOUT_OK;
}

static lightsout_status read_json(lightsout_reader *reader, lo_document *document,
                                  lightsout_puzzle **puzzle) {
    LO_TRY(lo_decode_json(&reader->decoder, document));
    LO_TRY(lo_json_puzzle(document, lightsout_reader_states(reader), puzzle));
    return lightsout_reader_apply(reader, *puzzle, document->error);
}

/* One object of a pack is in memory at a time. */
static lightsout_status next_json(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                  lightsout_error *error) {
    lo_document document;
    reader->ended = reader->ended || !reader->decoder.decode;
    return lo_take_document(&reader->rest, reader->options.each, reader->count == 0, &document,
                            error)
               ? lo_close_document(&document, read_json(reader, &document, puzzle))
               : LIGHTSOUT_OK;
}

static lightsout_status next_puzzle(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                    lightsout_error *error) {
    switch (reader->format) {
    case LO_FORMAT_NONE:
    case LO_FORMAT_TEXT:
    case LO_FORMAT_PBM:
        return next_from_board(reader, puzzle, error);
    case LO_FORMAT_JSON:
        return next_json(reader, puzzle, error);
    case LO_FORMAT_PNG:
        reader->ended = true;
        return lo_no_decoder(LO_FORMAT_PNG, error);
    default:
        LO_TRY(next_with_buttons(reader, puzzle, error));
        return *puzzle ? lightsout_reader_apply(reader, *puzzle, error) : LIGHTSOUT_OK;
    }
}

const char *lightsout_reader_note(const lightsout_reader *reader) {
    return reader->notes.text[0] ? reader->notes.text : NULL;
}

lightsout_status lightsout_reader_next(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                       lightsout_error *error) {
    if (reader->noted) {
        reader->notes.text[0] = '\0';
    }
    reader->noted = true;
    *puzzle = NULL;
    if (reader->ended) {
        return LIGHTSOUT_OK;
    }
    reader->ended = !reader->options.each;
    lightsout_status status = next_puzzle(reader, puzzle, error);
    reader->count++;
    if (status != LIGHTSOUT_OK) {
        lightsout_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    return status;
}
