/* An answer as lists, in the user's own words where there are any. Each starts with a blank line.
 */
#ifndef CLI_SOLVE_LISTING_H
#define CLI_SOLVE_LISTING_H

#include "io/map.h"

/* The steps, presses or weights. It prints nothing where a drawn board says it all. */
void cli_list_answer(const io_map *map);
/* A line a light. `end` is NULL, or the states that the presses leave. */
void cli_list_dials(const lightsout_puzzle *puzzle, const uint8_t *end);

#endif
