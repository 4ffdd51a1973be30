/* One colour for each cell, taken from the part of a cell in which the states differ. */
#ifndef LO_SCREENSHOT_COLOURS_TINTS_H
#define LO_SCREENSHOT_COLOURS_TINTS_H

#include "screenshot/grid/cells.h"

/* `cells` are indices in the survey. `without_bare` leaves bare cells out of choosing the
 * part. Gives the number of samples in that part. */
int lo_take_tints(const lo_survey *survey, const int *cells, int count, bool without_bare,
                  lo_colour *tints);

#endif
