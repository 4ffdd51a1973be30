#include "format/graph/edge_line.h"

#include "format/board/symbols.h"
#include "format/text/words.h"

#include <string.h>

static bool is_punctuation(char letter) {
    return lo_class(letter) >= LO_SEPARATOR;
}

static void skip_punctuation(lo_text *line) {
    while (is_punctuation(lo_peek(*line))) {
        line->at++;
    }
}

/* A vertex is a word, words in double quotes, or with `tuple` all up to the next ')'. */
static lo_text take_vertex(lo_text *line, bool tuple) {
    while (is_punctuation(lo_peek(*line)) && !(tuple && *line->at == '(')) {
        line->at++;
    }
    lo_text vertex = *line;
    bool quoted = line->at > line->line_start && line->at[-1] == '"';
    const char *close =
        tuple || quoted ? memchr(line->at, tuple ? ')' : '"', lo_length(*line)) : NULL;
    while (!close && line->at < line->end && !is_punctuation(*line->at) && *line->at != '#') {
        line->at++;
    }
    line->at = vertex.end = close ? close + tuple : line->at;
    return vertex;
}

/* NetworkX names the vertices of a grid as in `(0, 0) (0, 1)`. */
static bool has_tuples(lo_text line) {
    const char *close = lo_peek(line) == '(' ? memchr(line.at, ')', lo_length(line)) : NULL;
    line.at = close ? close : line.at;
    return close && lo_take(&line, ")") && lo_peek(line) == '(';
}

static bool take_weight(lo_text *line) {
    const char *start = line->at;
    bool has_digit = false;
    for (; lo_peek(*line) && strchr("0123456789.+-eE", *line->at); line->at++) {
        has_digit = has_digit || lo_is_digit(*line->at);
    }
    line->at = has_digit ? line->at : start;
    return has_digit;
}

bool lo_split_edge(lo_text line, lo_edge_line *edge) {
    bool tuples = has_tuples(line);
    edge->from = take_vertex(&line, tuples);
    lo_take(&line, "");
    lo_take(&line, "-- ");
    edge->to = take_vertex(&line, tuples);
    const char *gap = line.at;
    skip_punctuation(&line);
    bool has_data =
        memchr(gap, '{', (size_t)(line.at - gap)) && memchr(gap, '}', (size_t)(line.end - gap));
    lo_text weight = line;
    edge->extra = has_data             ? LO_EDGE_WITH_DATA
                  : take_weight(&line) ? LO_WEIGHTED_EDGE
                                       : LO_BARE_EDGE;
    weight.end = line.at;
    edge->fraction = lo_has_any(weight, ".") && !lo_has_any(weight, "eE") &&
                     weight.end[-1] != '0' && weight.end[-1] != '.';
    skip_punctuation(&line);
    return lo_length(edge->from) && lo_length(edge->to) &&
           (has_data || line.at == line.end || *line.at == '#');
}

bool lo_next_edge_line(lo_text *text, lo_text *line) {
    while (lo_next_filled_line(text, line)) {
        lo_text rest = *line;
        skip_punctuation(&rest);
        if (rest.at < rest.end && *rest.at != '#' && *rest.at != '%') {
            return true;
        }
    }
    return false;
}
