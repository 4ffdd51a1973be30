/* Edge lists whose vertices have names. They are numbered as they first appear. */
#include "base/memory.h"
#include "format/board/symbols.h"
#include "format/board/titles.h"
#include "format/graph/edge_line.h"
#include "format/graph/graph.h"
#include "format/text/words.h"

#include <string.h>

typedef struct {
    uint32_t *slots; /* a hash table of vertex + 1 */
    size_t mask;
} name_index;

static bool is_header(const lo_edge_line *edge) {
    static const char *const PAIRS[][2] = {
        {"source", "target"}, {"from", "to"}, {"src", "dst"}, {"node1", "node2"}};
    bool found = false;
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++) {
        found = found || (lo_is_word(edge->from, PAIRS[i][0]) && lo_is_word(edge->to, PAIRS[i][1]));
    }
    return found;
}

static bool skip_header(lo_text *text) {
    lo_text rest = *text;
    lo_text line;
    lo_edge_line edge;
    if (!lo_next_edge_line(&rest, &line)) {
        return false;
    }
    lo_split_edge(line, &edge);
    *text = is_header(&edge) ? rest : *text;
    return is_header(&edge);
}

bool lo_has_named_vertices(lo_text text) {
    size_t lines = 0;
    size_t named = 0;
    skip_header(&text);
    for (lo_text line; lo_next_edge_line(&text, &line); lines++) {
        lo_edge_line edge;
        uint64_t number = 0;
        named += (lo_split_edge(line, &edge) || lo_has_any(line, ",\t")) &&
                 !(lo_is_number(edge.from, &number) && lo_is_number(edge.to, &number));
    }
    return 2 * named > lines;
}

static bool same_name(lo_text one, lo_text other) {
    return lo_length(one) == lo_length(other) && memcmp(one.at, other.at, lo_length(one)) == 0;
}

static bool ends_at(const lo_edge_line *edge, lo_text name) {
    return same_name(edge->from, name) || same_name(edge->to, name);
}

/* Whether a word is neither a cell nor a row of them. */
static bool is_name(lo_text word) {
    bool letter = lo_length(word) == 1 && lo_is_ascii_letter(*word.at);
    bool lettered = lo_is_ascii_letter(*word.at) && lo_classes_in(word) & LO_FOREIGN;
    return (letter || lettered || lo_has_word(word, 0)) &&
           !lo_is_one_of(word, "on off true false yes no");
}

/* Two words that meet no edge above them may be a greeting. */
static bool meets_earlier(lo_text text, const lo_edge_line *last) {
    lo_edge_line edge;
    for (lo_text line; lo_next_edge_line(&text, &line) && line.line < last->from.line;) {
        if (lo_split_edge(line, &edge) &&
            (ends_at(&edge, last->from) || ends_at(&edge, last->to))) {
            return true;
        }
    }
    return false;
}

/* Two words a line are a graph where there are more than two names, and edges meet. */
bool lo_is_surely_named(lo_text text, unsigned states) {
    bool headed = skip_header(&text);
    size_t lines = 0;
    bool data = true;
    bool names = states == 2;
    bool third = false;
    lo_edge_line first = {0};
    lo_edge_line last = {0};
    for (lo_text rest = text, line; lo_next_edge_line(&rest, &line); lines++) {
        lo_edge_line edge;
        if (!lo_split_edge(line, &edge)) {
            return false;
        }
        first = lines ? first : edge;
        data = data && edge.extra == LO_EDGE_WITH_DATA && line.end[-1] == '}';
        names = names && is_name(edge.from) && is_name(edge.to) && !same_name(edge.from, edge.to);
        third = third || !ends_at(&first, edge.from) || !ends_at(&first, edge.to);
        last = edge;
    }
    return lines && (data || (third && (headed || (names && meets_earlier(text, &last)))));
}

static size_t vertex_of(const name_index *index, lo_graph *graph, lo_text name) {
    uint64_t hash = 0;
    for (const char *at = name.at; at < name.end; at++) {
        hash = (hash ^ (unsigned char)*at) * 0x9E3779B97F4A7C15U;
    }
    size_t slot = (size_t)(hash >> 32) & index->mask;
    for (; index->slots[slot]; slot = (slot + 1) & index->mask) {
        if (same_name(graph->names[index->slots[slot] - 1], name)) {
            return index->slots[slot] - 1;
        }
    }
    graph->names[graph->vertices++] = name;
    index->slots[slot] = (uint32_t)graph->vertices;
    return graph->vertices - 1;
}

static lightsout_status read_edges(lo_text text, const name_index *index, lo_graph *graph,
                                   lightsout_error *error) {
    bool first_stands_apart = true;
    for (lo_text line; lo_next_edge_line(&text, &line);) {
        lo_edge_line edge;
        if (!lo_split_edge(line, &edge)) {
            return LO_FAIL_AT(error, line.line, 0,
                              "an edge is two vertex names on a line, such as A B");
        }
        size_t from = vertex_of(index, graph, edge.from);
        size_t to = vertex_of(index, graph, edge.to);
        first_stands_apart = first_stands_apart &&
                             (graph->arc_count ? from > 1 && to > 1 : edge.extra == LO_BARE_EDGE);
        graph->has_data = graph->has_data || edge.extra != LO_BARE_EDGE;
        LO_TRY(lo_check_vertices(graph->vertices, line.line, error));
        LO_TRY(lo_add_edge(graph, from, to, error));
    }
    if (first_stands_apart && graph->arc_count > 2 && graph->arc_count / 2 != graph->vertices / 2) {
        return LO_FAIL_AT(error, graph->names[0].line, 0,
                          "this line could be a title or an edge; start a title with #, or move "
                          "the edge down");
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_read_named_edges(lo_text text, lo_graph *graph, lightsout_error *error) {
    size_t most = 0;
    lo_text line;
    graph->has_heading = skip_header(&text);
    for (lo_text rest = text; most <= LO_MAX_VERTICES && lo_next_edge_line(&rest, &line);) {
        most += 2;
    }
    name_index index = {.mask = 1};
    while (index.mask < 2 * most) {
        index.mask = 2 * index.mask + 1;
    }
    index.slots = lo_alloc(index.mask + 1, sizeof *index.slots);
    graph->names = lo_alloc(most, sizeof *graph->names);
    lightsout_status status = index.slots && graph->names ? read_edges(text, &index, graph, error)
                                                          : lo_out_of_memory(error);
    lo_free(index.slots);
    return status;
}
