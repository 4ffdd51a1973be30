#include "format/reader/reader.h"

#include "base/memory.h"
#include "format/reader/detect.h"
#include "format/reader/inputs/boards.h"
#include "format/reader/inputs/matrices.h"
#include "format/reader/inputs/packs.h"
#include "format/reader/inputs/pictures.h"
#include "format/reader/inputs/records.h"
#include "format/reader/inputs/unread.h"
#include "format/reader/inputs/wired.h"
#include "format/text/decode.h"

static lightsout_status lo_next_png(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                    lightsout_error *error) {
    (void)puzzle;
    reader->ended = true;
    return lo_no_decoder("png", error);
}

static bool lo_holds_pbm(const lightsout_reader *reader) {
    return lo_is_pbm(reader->whole);
}

static bool lo_holds_json(const lightsout_reader *reader) {
    return lo_is_json(reader->whole);
}

static const struct {
    lo_recognise_fn *recognise; /* NULL where the format needs its option */
    lo_next_fn *next;
} FORMATS[LO_FORMAT_COUNT] = {
    [LO_FORMAT_NONE] = {NULL, lo_next_from_board},
    [LO_FORMAT_TEXT] = {NULL, lo_next_from_board},
    [LO_FORMAT_GRAPH6] = {lo_holds_graph6, lo_next_nauty},
    [LO_FORMAT_SPARSE6] = {lo_holds_sparse6, lo_next_nauty},
    [LO_FORMAT_DIGRAPH6] = {lo_holds_digraph6, lo_next_nauty},
    [LO_FORMAT_MTX] = {lo_holds_mtx, lo_next_matrix},
    [LO_FORMAT_JSON] = {lo_holds_json, lo_next_json},
    [LO_FORMAT_PBM] = {lo_holds_pbm, lo_next_from_board},
    [LO_FORMAT_PNG] = {NULL, lo_next_png},
    [LO_FORMAT_SCREENSHOT] = {NULL, lo_next_screenshot},
    [LO_FORMAT_FLIP] = {lo_holds_flip, lo_next_flip},
    [LO_FORMAT_DIMACS] = {lo_holds_dimacs, lo_next_dimacs},
    [LO_FORMAT_AOC] = {lo_holds_aoc, lo_next_aoc},
    [LO_FORMAT_XML] = {lo_holds_xml, lo_next_xml},
    [LO_FORMAT_WIRING] = {lo_holds_wiring, lo_next_wiring},
    [LO_FORMAT_SOURCE] = {lo_holds_source, lo_next_source},
    [LO_FORMAT_MASKS] = {NULL, lo_next_from_blocks},
    [LO_FORMAT_OBSERVED] = {NULL, lo_next_from_blocks},
    [LO_FORMAT_MATRIX] = {NULL, lo_next_matrix},
    [LO_FORMAT_ALIST] = {NULL, lo_next_matrix},
    [LO_FORMAT_EDGES] = {lo_holds_edges, lo_next_edges},
};

static lo_format detect(const lightsout_reader *reader) {
    for (lo_format format = LO_FORMAT_TEXT; format < LO_FORMAT_COUNT; format++) {
        if (FORMATS[format].recognise && FORMATS[format].recognise(reader)) {
            return format;
        }
    }
    return LO_FORMAT_TEXT;
}

lightsout_reader *lightsout_reader_new(void) {
    return lo_alloc(1, sizeof(lightsout_reader));
}

void lightsout_reader_free(lightsout_reader *reader) {
    if (reader) {
        lo_options_release(&reader->options);
        lo_pack_release(&reader->pack);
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
    LO_TRY(lo_refuse_unread(*text, error));
    LO_TRY(lo_open_picture(reader, error));
    if (!reader->format) {
        bool binary = lo_is_binary_pbm(*text);
        if (!binary) {
            LO_TRY(lo_decode(text->at, lo_length(*text), text, &reader->storage, error));
        }
        reader->format = options->format ? options->format
                         : binary        ? LO_FORMAT_PBM
                                         : detect(reader);
    }
    if (options->texts[LO_BOARD] && (reader->format == LO_FORMAT_TEXT ||
                                     reader->format == LO_FORMAT_PBM || reader->shot.rows)) {
        lo_describe(error, 0, 0, "there are two boards; give either a file or `board`");
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "board", NULL);
    }
    bool has_symbols = reader->format == LO_FORMAT_TEXT || reader->format == LO_FORMAT_MASKS ||
                       reader->format == LO_FORMAT_OBSERVED || reader->format == LO_FORMAT_JSON ||
                       reader->format == LO_FORMAT_XML || reader->format == LO_FORMAT_SOURCE;
    if (options->on && !has_symbols && !options->texts[LO_BOARD] && !options->texts[LO_TARGET]) {
        lo_describe(error, 0, 0, "`on` is for board text, and the input is %s",
                    lo_format_name(reader->format));
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, "on", NULL);
    }
    return reader->format == LO_FORMAT_TEXT ? lo_open_board_text(reader, error) : LIGHTSOUT_OK;
}

lightsout_status lightsout_reader_open(lightsout_reader *reader, const void *data, size_t size,
                                       lightsout_error *error) {
    lo_pack_release(&reader->pack);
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
    lo_pack_release(&reader->pack);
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
    lightsout_status status = FORMATS[reader->format].next(reader, puzzle, error);
    reader->count++;
    if (status != LIGHTSOUT_OK) {
        lightsout_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    return status;
}
