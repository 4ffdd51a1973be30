#ifndef CLI_SOLVE_VIEW_H
#define CLI_SOLVE_VIEW_H

#include "io/map.h"

/* Shows the board beside its presses or its witness, for people. False when out of memory. */
bool cli_show_result(const io_map *map);

#endif
