/* A list with a value for each cell: flat, or a list of rows, or of layers of rows. */
#ifndef LO_FORMAT_JSON_CELLS_H
#define LO_FORMAT_JSON_CELLS_H

#include "format/json/document.h"

enum { LO_CELL_AXES = 3 };

typedef struct {
    size_t depth; /* 1 for a flat list, and 0 for what is no list */
    size_t sides[LO_CELL_AXES];
    size_t count;
    lo_node lists[LO_CELL_AXES]; /* that hold the present item, the outermost first */
    lo_node item;                /* NULL past the last */
} lo_cell_list;

/* Starts on the first value under `key`. Rows of unequal length are an error. */
lightsout_status lo_open_cells(const lo_document *document, const char *key, lo_cell_list *cells);
/* The same, for `count` values in the rows and layers of `puzzle`. A missing key has no item. */
lightsout_status lo_fit_cells(const lo_document *document, const char *key,
                              const lightsout_puzzle *puzzle, size_t count, lo_cell_list *cells);
void lo_next_cell(lo_cell_list *cells);

#endif
