/* nauty's three forms, each a vertex count and then bits, six a character. graph6 has the upper
 * triangle by columns; digraph6, after '&', the whole matrix by rows; sparse6, after ':', edges. */
#include "format/board/alphabet.h"
#include "format/board/symbols.h"
#include "format/graph/graph.h"
#include "format/text/words.h"

enum { BIAS = 63, LONG_COUNT = 126 };

typedef struct {
    lo_nauty_form form;
    uint64_t vertices;
    lo_text bits;
} nauty_line;

static bool is_printable(lo_text text) {
    while (text.at < text.end && *text.at >= BIAS && *text.at <= LONG_COUNT) {
        text.at++;
    }
    return text.at == text.end;
}

static bool take_header(lo_text *line) {
    return lo_take(line, ">>graph6<<") || lo_take(line, ">>sparse6<<") ||
           lo_take(line, ">>digraph6<<");
}

static bool bit_at(lo_text bits, uint64_t index) {
    return (bits.at[index / 6] - BIAS) >> (5 - index % 6) & 1;
}

/* Tells whether the line has a vertex count, and the right number of bits after it. */
static bool parse_line(lo_text line, nauty_line *parsed) {
    take_header(&line);
    *parsed = (nauty_line){.form = lo_take(&line, ":")   ? LO_SPARSE6
                                   : lo_take(&line, "&") ? LO_DIGRAPH6
                                                         : LO_GRAPH6};
    if (!is_printable(line)) {
        return false;
    }
    size_t digits = !lo_take(&line, "~") ? 1 : lo_take(&line, "~") ? 6 : 3;
    if (lo_length(line) < digits) {
        return false;
    }
    uint64_t count = 0;
    for (; digits > 0; digits--) {
        count = count << 6 | (uint64_t)(*line.at++ - BIAS);
    }
    parsed->vertices = count;
    parsed->bits = line;
    uint64_t bits = parsed->form == LO_DIGRAPH6 ? count * count : count * (count - 1) / 2;
    return count <= UINT32_MAX && (parsed->form == LO_SPARSE6 || lo_length(line) == (bits + 5) / 6);
}

lo_nauty_form lo_find_nauty_form(lo_text text) {
    lo_text first;
    lo_text last;
    lo_text rest = text;
    nauty_line opening;
    nauty_line closing;
    if (!lo_next_filled_line(&rest, &first)) {
        return LO_NOT_NAUTY;
    }
    bool opens = parse_line(first, &opening) && opening.vertices > 0;
    if (take_header(&first)) {
        return opening.form;
    }
    if (!opens) {
        return LO_NOT_NAUTY;
    }
    /* A title may happen to be valid graph6, but then a board follows, which has no '?'. */
    lo_last_filled_line(&text, &last);
    bool closes = parse_line(last, &closing) && closing.vertices > 0;
    last.at += closes && closing.form != LO_GRAPH6; /* a stray mark before a row is no graph */
    closes = closes && (!lo_has_only_cells(last, 0) || lo_has_any(last, "?"));
    return closes ? opening.form : LO_NOT_NAUTY;
}

/* Each item is a bit that moves on to the next vertex, and a number: a neighbour of that vertex, or
 * a later vertex to jump to. Padding may leave a part of an item, or run past the last vertex. */
static lightsout_status read_edges(lo_text bits, lo_graph *graph, lightsout_error *error) {
    unsigned width = 0;
    while ((graph->vertices - 1) >> width > 0) {
        width++;
    }
    size_t vertex = 0;
    for (uint64_t index = 0; index + width < 6 * (uint64_t)lo_length(bits);) {
        vertex += bit_at(bits, index++);
        size_t other = 0;
        for (unsigned i = 0; i < width; i++) {
            other = other << 1 | bit_at(bits, index++);
        }
        if (other > vertex) {
            vertex = other;
        } else if (vertex < graph->vertices) {
            LO_TRY(lo_add_edge(graph, other, vertex, error));
        }
        if (vertex >= graph->vertices && index - width - 1 + 6 <= 6 * (uint64_t)lo_length(bits)) {
            return LO_FAIL_AT(error, bits.line, 0, "this sparse6 has an edge past its last vertex");
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_read_nauty(lo_text line, lo_graph *graph, lightsout_error *error) {
    nauty_line parsed;
    if (!parse_line(line, &parsed)) {
        static const char *const NAMES[] = {
            [LO_GRAPH6] = "graph6", [LO_SPARSE6] = "sparse6", [LO_DIGRAPH6] = "digraph6"};
        return LO_FAIL_AT(error, line.line, 0,
                          "this is not %s: its characters or its length are wrong",
                          NAMES[parsed.form]);
    }
    LO_TRY(lo_check_vertices(parsed.vertices, line.line, error));
    graph->vertices = (size_t)parsed.vertices;
    if (parsed.form == LO_SPARSE6) {
        return read_edges(parsed.bits, graph, error);
    }
    bool directed = parsed.form == LO_DIGRAPH6;
    uint64_t index = 0;
    for (size_t from = 0; from < graph->vertices; from++) {
        for (size_t to = 0; to < (directed ? graph->vertices : from); to++) {
            if (bit_at(parsed.bits, index++)) {
                LO_TRY((directed ? lo_add_arc : lo_add_edge)(graph, from, to, error));
            }
        }
    }
    return LIGHTSOUT_OK;
}
