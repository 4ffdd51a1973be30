#include "format/reader/detect.h"

#include "format/board/symbols.h"
#include "format/board/titles.h"
#include "format/games/aoc.h"
#include "format/games/flip.h"
#include "format/graph/graph.h"

#include <string.h>

static const char *const NAMES[LO_FORMAT_COUNT] = {NULL,   "text", "json",  "pbm",    "png",
                                                   "flip", "aoc",  "edges", "dimacs", "graph6"};

const char *lo_format_name(lo_format format) {
    return NAMES[format];
}

lightsout_status lo_find_format(const char *name, lo_format *format, lightsout_error *error) {
    lo_format found = name ? LO_FORMAT_TEXT : LO_FORMAT_NONE;
    while (name && found < LO_FORMAT_COUNT && strcmp(name, NAMES[found]) != 0) {
        found++;
    }
    if (found == LO_FORMAT_COUNT) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "unknown format '%s'; use text, json, pbm, png, flip, aoc, edges, dimacs or "
                       "graph6",
                       name);
    }
    *format = found;
    return LIGHTSOUT_OK;
}

bool lo_is_png(lo_text data) {
    return lo_length(data) >= 4 && memcmp(data.at, "\x89PNG", 4) == 0;
}

/* Whether the text starts with a Netpbm magic number from `first` to `last`. */
static bool has_magic(lo_text text, char first, char last) {
    lo_skip_space(&text);
    return lo_length(text) > 2 && text.at[0] == 'P' && text.at[1] >= first && text.at[1] <= last &&
           (lo_is_blank(text.at[2]) || text.at[2] == '\n' || text.at[2] == '#');
}

bool lo_is_binary_pbm(lo_text data) {
    return has_magic(data, '4', '4');
}

/* Grey and colour pictures count too, so that they are refused, and not read as titled boards. */
bool lo_is_pbm(lo_text text) {
    return has_magic(text, '1', '6');
}

static bool is_json(lo_text text) {
    lo_text line;
    for (lo_text rest = text; lo_next_filled_line(&rest, &line) && lo_is_comment(line);) {
        text = rest;
    }
    lo_skip_space(&text);
    if (lo_take(&text, "[")) {
        lo_skip_space(&text);
    }
    if (!lo_take(&text, "{")) {
        return false;
    }
    /* A board in braces has more braces or cells here, and no colon. */
    lo_skip_space(&text);
    char next = lo_peek(text);
    return (next != '{' && !(lo_class(next) & LO_CELLS) && next != '"') ||
           (next == '"' && !lo_has_only_cells(text, 0));
}

lo_format lo_detect(lo_text text, unsigned states, bool board_expected) {
    if (is_json(text)) {
        return LO_FORMAT_JSON;
    }
    if (lo_is_pbm(text)) {
        return LO_FORMAT_PBM;
    }
    lo_text body = text;
    lo_text titles = lo_take_titles(&body);
    lo_text line;
    while (lo_next_filled_line(&titles, &line)) {
        if (lo_is_flip_line(line)) {
            return LO_FORMAT_FLIP;
        }
        if (lo_is_dimacs_header(line)) {
            return LO_FORMAT_DIMACS;
        }
        if (lo_is_aoc_line(line)) {
            return LO_FORMAT_AOC;
        }
    }
    if (lo_next_filled_line(&body, &line) && lo_is_aoc_line(line)) {
        return LO_FORMAT_AOC;
    }
    if (!board_expected && lo_is_graph6(text)) {
        return LO_FORMAT_GRAPH6;
    }
    return !board_expected && lo_is_edge_list(text, states, true) ? LO_FORMAT_EDGES
                                                                  : LO_FORMAT_TEXT;
}
