/* Graphs as puzzles: a press steps a vertex and its neighbours. */
#ifndef LO_FORMAT_GRAPH_H
#define LO_FORMAT_GRAPH_H

#include "format/text/text.h"

/* A few bytes can claim any number of vertices, and each one costs memory. */
enum { LO_MAX_VERTICES = 1 << 24 };

typedef struct {
    size_t vertices;
    uint64_t *arcs; /* from << 32 | to */
    size_t arc_count;
    size_t arc_capacity;
    lo_text *names;   /* of the vertices, in the input; or NULL */
    bool has_data;    /* weights or the like were passed over */
    bool has_heading; /* so was a title, a header or a line of counts */
} lo_graph;

lightsout_status lo_check_vertices(uint64_t vertices, size_t line, lightsout_error *error);
/* Loops and repeats change nothing. Along an arc, pressing `from` steps `to`. */
lightsout_status lo_add_arc(lo_graph *graph, size_t from, size_t to, lightsout_error *error);
lightsout_status lo_add_edge(lo_graph *graph, size_t from, size_t to, lightsout_error *error);
/* Two states, all off. Free the puzzle even after a failure. */
lightsout_status lo_graph_puzzle(lo_graph *graph, lightsout_puzzle **puzzle,
                                 lightsout_error *error);
void lo_graph_release(lo_graph *graph);

/* Whether this is pairs of numbers that cannot be a board. `surely` also rules out what could be
 * a board whose --states was forgotten. */
bool lo_is_edge_list(lo_text text, unsigned states, bool surely);
/* Whether most edges have a name. */
bool lo_has_named_vertices(lo_text text);
/* Whether a header, NetworkX's data or the names themselves show this to be an edge list. */
bool lo_is_surely_named(lo_text text, unsigned states);
bool lo_is_dimacs_header(lo_text line);
typedef enum { LO_NOT_NAUTY, LO_GRAPH6, LO_SPARSE6, LO_DIGRAPH6 } lo_nauty_form;
/* The form of the first line. Each line shows its own, so a file may mix them. */
lo_nauty_form lo_find_nauty_form(lo_text text);

/* Each fills a zeroed graph. Release it even after a failure. */
lightsout_status lo_read_edge_list(lo_text text, lo_graph *graph, lightsout_error *error);
lightsout_status lo_read_named_edges(lo_text text, lo_graph *graph, lightsout_error *error);
lightsout_status lo_read_dimacs(lo_text text, lo_graph *graph, lightsout_error *error);
lightsout_status lo_read_nauty(lo_text line, lo_graph *graph, lightsout_error *error);

#endif
