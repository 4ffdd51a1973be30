/* How well a reading accounts for the picture. */
#ifndef LO_SCREENSHOT_SCATTER_H
#define LO_SCREENSHOT_SCATTER_H

#include "screenshot/grid/cells.h"
#include "screenshot/shot.h"

/* Both are near 0 for a board, and large for text or a grid of the wrong pitch. */
typedef struct {
    float unexplained; /* the share of the board's variance that the states do not account for */
    float overlap;     /* the variance within two states over that between them, at its worst */
} lo_scatter;

lo_scatter lo_measure_scatter(lo_survey *survey, const lo_shot *shot);

/* A blob may be just one part of an icon. This gives the move, in cells along `axis`, that puts
 * the borders of the cells where least is drawn; 0 if they are about there already. */
float lo_centring_shift(lo_survey *survey, int axis);

#endif
