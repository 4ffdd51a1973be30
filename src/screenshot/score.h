/* Whether a reading is a board at all, and how good a one. */
#ifndef LO_SCREENSHOT_SCORE_H
#define LO_SCREENSHOT_SCORE_H

#include "screenshot/grid/extent.h"
#include "screenshot/shot.h"

/* At most the evidence times the pitch across and down, and not above 0 for what is no board. Adds
 * to the shot's doubts. `forced`: only the given size made the extent what it is. */
float lo_score_shot(lo_survey *survey, lo_grid_merit merit, lo_shot_hints hints, bool forced,
                    lo_shot *shot);

#endif
