/* The user's own picture, for -o to draw on. */
#ifndef CLI_SOLVE_SCREENSHOT_H
#define CLI_SOLVE_SCREENSHOT_H

#include "cli/common/command.h"
#include "io/drawing/overlay.h"

/* Reads FILE again. False unless it is a screenshot of the map's board; else release its `file`. */
bool cli_load_screenshot(const cli_args *args, const io_map *map, io_screenshot *screenshot);

#endif
