/* What the states of a grid, apart from how they are drawn, say about whether it is a board. */
#ifndef LO_SCREENSHOT_CHECKS_PATTERN_H
#define LO_SCREENSHOT_CHECKS_PATTERN_H

#include "screenshot/shot.h"

bool lo_is_chequered(const lo_shot *shot);
/* The states come in stripes, or in one run each: the weekends of a calendar, or levels done. */
bool lo_is_orderly(const lo_shot *shot);
/* In each of the first two states, some cell has a like neighbour both across and down. */
bool lo_shows_a_press(const lo_shot *shot);

#endif
