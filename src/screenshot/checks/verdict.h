/* Checks that cost too much to make of every grid, and so are made of the best. */
#ifndef LO_SCREENSHOT_CHECKS_VERDICT_H
#define LO_SCREENSHOT_CHECKS_VERDICT_H

#include "screenshot/grid/cells.h"
#include "screenshot/shot.h"

/* False if `shot`, read on the survey's lattice, is no game. Otherwise adds to its doubts. */
bool lo_passes_for_a_board(lo_survey *survey, lo_shot_hints hints, lo_shot *shot);

#endif
