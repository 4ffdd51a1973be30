/* graph6: the vertex count and then the upper triangle by columns, six bits a character. */
#include "format/board/alphabet.h"
#include "format/board/symbols.h"
#include "format/graph/graph.h"
#include "format/text/words.h"

enum { BIAS = 63, LONG_COUNT = 126 };

static const char HEADER[] = ">>graph6<<";

static bool is_printable(lo_text text) {
    while (text.at < text.end && *text.at >= BIAS && *text.at <= LONG_COUNT) {
        text.at++;
    }
    return text.at == text.end;
}

static bool is_relative(lo_text line) {
    return lo_take(&line, ">>sparse6<<") || lo_take(&line, ">>digraph6<<") ||
           ((lo_take(&line, ":") || lo_take(&line, "&")) && is_printable(line));
}

static bool bit_at(lo_text bits, uint64_t index) {
    return (bits.at[index / 6] - BIAS) >> (5 - index % 6) & 1;
}

/* Takes the vertex count, and tells whether the right number of bits follows. */
static bool take_count(lo_text *line, uint64_t *vertices) {
    if (!is_printable(*line)) {
        return false;
    }
    size_t digits = !lo_take(line, "~") ? 1 : lo_take(line, "~") ? 6 : 3;
    if (lo_length(*line) < digits) {
        return false;
    }
    for (*vertices = 0; digits > 0; digits--) {
        *vertices = *vertices << 6 | (uint64_t)(*line->at++ - BIAS);
    }
    return *vertices <= UINT32_MAX && lo_length(*line) == (*vertices * (*vertices - 1) / 2 + 5) / 6;
}

static bool is_graph(lo_text line) {
    uint64_t vertices = 0;
    return take_count(&line, &vertices) && vertices > 0;
}

bool lo_is_graph6(lo_text text) {
    lo_text first;
    lo_text last;
    lo_text rest = text;
    if (!lo_next_filled_line(&rest, &first)) {
        return false;
    }
    if (lo_take(&first, HEADER)) {
        return true;
    }
    /* A title may happen to be valid graph6, but then a board follows, which has no '?'. */
    lo_last_filled_line(&text, &last);
    return (is_graph(first) || is_relative(first)) && (is_graph(last) || is_relative(last)) &&
           (!lo_has_only_cells(last, 0) || lo_has_any(last, "?"));
}

lightsout_status lo_read_graph6(lo_text line, lo_graph *graph, lightsout_error *error) {
    if (is_relative(line)) {
        return LO_FAIL_AT(error, line.line, 0,
                          "this is sparse6 or digraph6; convert it to graph6 first");
    }
    lo_take(&line, HEADER);
    uint64_t vertices = 0;
    if (!take_count(&line, &vertices)) {
        return LO_FAIL_AT(error, line.line, 0,
                          "this is not graph6: its characters or its length are wrong");
    }
    LO_TRY(lo_check_vertices(vertices, line.line, error));
    graph->vertices = (size_t)vertices;
    uint64_t index = 0;
    for (size_t to = 1; to < graph->vertices; to++) {
        for (size_t from = 0; from < to; from++) {
            if (bit_at(line, index++)) {
                LO_TRY(lo_add_edge(graph, from, to, error));
            }
        }
    }
    return LIGHTSOUT_OK;
}
