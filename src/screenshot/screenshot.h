/* Finds the board in a picture of a game. docs/screenshots.md tells how. */
#ifndef LO_SCREENSHOT_SCREENSHOT_H
#define LO_SCREENSHOT_SCREENSHOT_H

#include "screenshot/shot.h"

/* False when memory runs out. */
bool lo_read_screenshot(const lo_shrinker *picture, lo_shot_hints hints, lo_shot *shot);

#endif
