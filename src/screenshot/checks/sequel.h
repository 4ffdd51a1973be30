/* Signs that a board goes on beyond the extent that was read. */
#ifndef LO_SCREENSHOT_CHECKS_SEQUEL_H
#define LO_SCREENSHOT_CHECKS_SEQUEL_H

#include "screenshot/grid/cells.h"

/* The start of one more line of cells shows at the image's edge. */
bool lo_is_cut_off(const lo_survey *survey);
/* A line next to the extent is shaded like its cells, though not closely enough to belong. */
bool lo_has_kindred_line(lo_survey *survey);

#endif
