/* One line of an edge list: two vertices, and perhaps a weight or NetworkX's data. */
#ifndef LO_FORMAT_GRAPH_EDGE_LINE_H
#define LO_FORMAT_GRAPH_EDGE_LINE_H

#include "format/text/text.h"

typedef enum { LO_BARE_EDGE, LO_WEIGHTED_EDGE, LO_EDGE_WITH_DATA } lo_edge_extra;

typedef struct {
    lo_text from;
    lo_text to;
    lo_edge_extra extra;
    bool fraction; /* its weight is no whole number, and so no cell */
} lo_edge_line;

bool lo_split_edge(lo_text line, lo_edge_line *edge);
/* Takes the next line that is more than punctuation or a comment. */
bool lo_next_edge_line(lo_text *text, lo_text *line);

#endif
