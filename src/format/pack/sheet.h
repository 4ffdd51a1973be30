/* A value of the tree, seen as rows of cells: a list of rows, a flat list or a string. */
#ifndef LO_FORMAT_PACK_SHEET_H
#define LO_FORMAT_PACK_SHEET_H

#include "format/json/tree.h"

/* A cell is a state, or one of these, or LO_CELL_SYMBOL plus a character in lower case. */
enum { LO_CELL_HOLE = 256, LO_CELL_ANY, LO_CELL_ODD, LO_CELL_SYMBOL = 1 << 24 };

typedef struct {
    bool wide;     /* given: a run of digits in a string is one state */
    uint32_t *out; /* given: room for the cells, or NULL */

    size_t rows;
    size_t cols; /* of the first row */
    size_t cells;
    size_t ragged_row; /* the first of another length, from 1; or 0 */
    size_t ragged_cells;
    size_t square_rows; /* those that could each be a flat board */
    size_t line_cells;  /* in each line of a flat list, where they agree; else 0 */
    bool listed;        /* the rows are the items of a list */
    size_t odd;         /* cells that are neither states nor known symbols */
    unsigned largest;
    unsigned classes;  /* of the digits and known symbols, as in board text */
    uint32_t kinds[3]; /* the first different cells; kind_count stops at 3 */
    size_t kind_count;
    bool spaced; /* a string has spaces between cells */

    size_t row_start;
} lo_sheet;

/* Measures into a sheet that is zeroed but for what is given. False for any other structure. */
bool lo_measure_sheet(lo_node node, lo_sheet *sheet);
/* Whether it is meant as a board, though perhaps a damaged one. */
bool lo_looks_like_board(const lo_sheet *sheet);
/* The side of a square of that many cells, or 0. */
size_t lo_square_side(size_t cells);
/* What a list or an object of one item holds, such as `array([...])` or <grid><row>...</grid>. */
lo_node lo_unwrap(lo_node node);
/* A number or truth value, also in a string, as XML has them. */
bool lo_loose_number(lo_node node, uint64_t *number);
bool lo_loose_truth(lo_node node, bool *truth);

#endif
