/* Sorts the cells of a grid into states and holes. */
#ifndef LO_SCREENSHOT_COLOURS_STATES_H
#define LO_SCREENSHOT_COLOURS_STATES_H

#include "screenshot/grid/cells.h"
#include "screenshot/shot.h"

/* Fills all of `shot` but its corners, from the survey's extent. `most` limits the states, unless
 * it is 0. False if the cells do not fall into a few colours. */
bool lo_sort_states(lo_survey *survey, int most, lo_shot *shot);

#endif
