/* The grammar of plain board text: where rows and cells begin and end. A board is scanned twice, to
 * measure it and then to store it, so nothing is kept for each line. */
#ifndef LO_FORMAT_BOARD_ROWS_H
#define LO_FORMAT_BOARD_ROWS_H

#include "format/board/board.h"

enum { LO_MAX_DIGIT_STATES = 10 };

/* Where cells go, on the second scan. */
typedef struct {
    lo_board *board;
    size_t next;
    unsigned lit; /* as from lo_choose_lit */
    bool is_target;
} lo_cell_sink;

typedef struct {
    lo_text text;
    unsigned states;
    bool semicolons_part_cells; /* even inside brackets */
    unsigned depth;
    size_t lists;       /* outermost brackets opened so far */
    size_t skipped;     /* lines of LO_SKIPPED_BYTE so far */
    lo_cell_sink *sink; /* or NULL */
} lo_scanner;

typedef struct {
    lo_text text; /* from its first cell to its last */
    size_t cells; /* 0 at the end of the text */
    unsigned symbols;
    size_t indent; /* the empty fields before it */
    size_t list;   /* the outermost bracket that it is in, from 1; or 0 */
    bool inner;    /* it is a list in a list */
    size_t rank;   /* its line, not counting those that were skipped */
} lo_row;

lightsout_status lo_scan_row(lo_scanner *scanner, lo_row *row, lightsout_error *error);
/* Fails for the empty field before `place`. */
lightsout_status lo_empty_cell(lo_text place, lightsout_error *error);
/* Whether a line holds a board of its own: `01/10`, `[[0,1],[1,0]]` or `[0 1; 1 0]`. */
bool lo_is_whole_board(lo_text line);

#endif
