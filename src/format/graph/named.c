/* Edge lists whose vertices have names. They are numbered as they first appear. */
#include "base/memory.h"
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

static void skip_header(lo_text *text) {
    lo_text rest = *text;
    lo_text line;
    lo_edge_line edge;
    if (lo_next_edge_line(&rest, &line)) {
        lo_split_edge(line, &edge);
        *text = is_header(&edge) ? rest : *text;
    }
}

bool lo_has_named_vertices(lo_text text, bool surely) {
    size_t lines = 0;
    size_t named = 0;
    skip_header(&text);
    for (lo_text line; lo_next_edge_line(&text, &line); lines++) {
        lo_edge_line edge;
        uint64_t number = 0;
        bool split = lo_split_edge(line, &edge);
        if (surely && (!split || edge.extra != LO_EDGE_WITH_DATA || line.end[-1] != '}')) {
            return false;
        }
        named += (split || lo_has_any(line, ",\t")) &&
                 !(lo_is_number(edge.from, &number) && lo_is_number(edge.to, &number));
    }
    return 2 * named > lines;
}

static size_t vertex_of(const name_index *index, lo_graph *graph, lo_text name) {
    uint64_t hash = 0;
    for (const char *at = name.at; at < name.end; at++) {
        hash = (hash ^ (unsigned char)*at) * 0x9E3779B97F4A7C15U;
    }
    size_t slot = (size_t)(hash >> 32) & index->mask;
    for (; index->slots[slot]; slot = (slot + 1) & index->mask) {
        lo_text known = graph->names[index->slots[slot] - 1];
        if (lo_length(known) == lo_length(name) &&
            memcmp(known.at, name.at, lo_length(name)) == 0) {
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
    skip_header(&text);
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
