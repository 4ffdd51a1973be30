/* Machines of Advent of Code 2025, day 10: `[.##.] (3) (1,3) {3,5,4,7}`. */
#ifndef LO_FORMAT_GAMES_AOC_H
#define LO_FORMAT_GAMES_AOC_H

#include "format/text/text.h"

bool lo_is_aoc_line(lo_text line);
/* Free the puzzle even after a failure. */
lightsout_status lo_read_aoc(lo_text line, lightsout_puzzle **puzzle, lightsout_error *error);

#endif
