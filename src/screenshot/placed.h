/* Reads a board whose corners the user has placed. */
#ifndef LO_SCREENSHOT_PLACED_H
#define LO_SCREENSHOT_PLACED_H

#include "screenshot/shot.h"

/* As lo_read_screenshot. `hints` has a size, and `corners` go clockwise round a convex shape. */
bool lo_read_placed(const lo_shrinker *picture, const lo_xy corners[4], lo_shot_hints hints,
                    lo_shot *shot);

#endif
