/* Sorts the lines of a layout by which moves of the rows they can tell apart. */
#ifndef LO_SEARCH_LINES_CLASSES_H
#define LO_SEARCH_LINES_CLASSES_H

#include "search/lines/doll.h"

enum { LO_THIRDS = 3 };

/* A row's move has a digit in each view, and any two of the digits may be chosen freely. */
typedef struct {
    bool found;
    lo_line_view views[LO_THIRDS];
    /* By row, and by a pair of digits in a view and the next: the move, and its third digit. */
    uint8_t moves[LO_THIRDS][LO_MAX_ROWS][LO_MAX_MOVES];
    uint8_t thirds[LO_THIRDS][LO_MAX_ROWS][LO_MAX_MOVES];
} lo_line_classes;

/* They start zeroed. False when out of memory. Release them either way. */
bool lo_line_classes_init(lo_line_classes *classes, const lo_layout *layout);
void lo_line_classes_release(lo_line_classes *classes);

#endif
