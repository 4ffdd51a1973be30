/* Where a part's buttons are, if they are on a grid. This is only ever a hint: a method measures
 * on the kernel whatever it expects of a place. */
#ifndef LO_SEARCH_SPAN_PLACES_H
#define LO_SEARCH_SPAN_PLACES_H

#include "search/search.h"

#define LO_NO_PLACE UINT32_MAX

/* A motion is a sum of these, done in this order. */
enum { LO_FLIP_ROWS = 1, LO_FLIP_COLS = 2, LO_TRANSPOSE = 4, LO_MAX_MOTIONS = 7 };

/* The smallest rectangle that holds a part. */
typedef struct {
    const lo_part *part;
    size_t width; /* of the whole grid */
    size_t top, left, rows, cols;
} lo_frame;

/* The columns of the grid on which the search's buttons are numbered row by row; 0 for no grid. */
size_t lo_grid_width(const lo_search *search);
/* Where there is no grid, the buttons form one column. */
lo_frame lo_part_frame(const lo_part *part);
/* Both give a place in the part, or LO_NO_PLACE. Rows and columns count from the frame's corner. */
uint32_t lo_place_at(const lo_frame *frame, size_t row, size_t col);
uint32_t lo_place_moved(const lo_frame *frame, size_t place, unsigned motion);

#endif
