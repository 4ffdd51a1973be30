#include "format/graph/graph.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

lightsout_status lo_check_vertices(uint64_t vertices, size_t line, lightsout_error *error) {
    if (vertices > 0 && vertices <= LO_MAX_VERTICES) {
        return LIGHTSOUT_OK;
    }
    lo_describe(error, line, 0, "a graph must have from 1 to %d vertices", LO_MAX_VERTICES);
    return vertices ? LIGHTSOUT_ERROR_LIMIT : LIGHTSOUT_ERROR_INPUT;
}

lightsout_status lo_add_arc(lo_graph *graph, size_t from, size_t to, lightsout_error *error) {
    uint64_t *arcs = lo_grow(graph->arcs, &graph->arc_capacity, graph->arc_count + 1, sizeof *arcs);
    if (!arcs) {
        return lo_out_of_memory(error);
    }
    graph->arcs = arcs;
    arcs[graph->arc_count++] = (uint64_t)from << 32 | to;
    return LIGHTSOUT_OK;
}

lightsout_status lo_add_edge(lo_graph *graph, size_t from, size_t to, lightsout_error *error) {
    LO_TRY(lo_add_arc(graph, from, to, error));
    return lo_add_arc(graph, to, from, error);
}

static int compare_arcs(const void *left, const void *right) {
    uint64_t first = *(const uint64_t *)left;
    uint64_t second = *(const uint64_t *)right;
    return (first > second) - (first < second);
}

static lightsout_status name_vertex(lo_text name, size_t vertex, lightsout_puzzle *puzzle,
                                    lightsout_error *error) {
    char *label = lo_alloc(lo_length(name) + 1, 1);
    if (!label) {
        return lo_out_of_memory(error);
    }
    memcpy(label, name.at, lo_length(name));
    lightsout_status status =
        lightsout_puzzle_set_label(puzzle, LIGHTSOUT_LIGHT_LABEL, vertex, label, error);
    if (status == LIGHTSOUT_OK) {
        status = lightsout_puzzle_set_label(puzzle, LIGHTSOUT_BUTTON_LABEL, vertex, label, error);
    }
    lo_free(label);
    return status;
}

lightsout_status lo_graph_puzzle(lo_graph *graph, lightsout_puzzle **puzzle,
                                 lightsout_error *error) {
    LO_TRY(lightsout_puzzle_new_wired(graph->vertices, 2, puzzle, error));
    for (size_t vertex = 0; vertex < graph->vertices; vertex++) {
        LO_TRY(lo_add_arc(graph, vertex, vertex, error));
    }
    qsort(graph->arcs, graph->arc_count, sizeof *graph->arcs, compare_arcs);
    size_t *lights = lo_alloc(graph->vertices, sizeof *lights);
    lightsout_status status = lights ? LIGHTSOUT_OK : lo_out_of_memory(error);
    for (size_t next = 0; next < graph->arc_count && status == LIGHTSOUT_OK;) {
        size_t count = 0;
        for (uint64_t vertex = graph->arcs[next] >> 32;
             next < graph->arc_count && graph->arcs[next] >> 32 == vertex; next++) {
            if (count == 0 || graph->arcs[next] != graph->arcs[next - 1]) {
                lights[count++] = (uint32_t)graph->arcs[next];
            }
        }
        status = lightsout_puzzle_add_button(*puzzle, lights, count, error);
    }
    lo_free(lights);
    LO_TRY(status);
    for (size_t vertex = 0; graph->names && vertex < graph->vertices; vertex++) {
        LO_TRY(name_vertex(graph->names[vertex], vertex, *puzzle, error));
    }
    return LIGHTSOUT_OK;
}

void lo_graph_release(lo_graph *graph) {
    lo_free(graph->arcs);
    lo_free(graph->names);
    *graph = (lo_graph){0};
}
