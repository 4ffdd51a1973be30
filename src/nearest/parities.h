/* The nearest board of a whole two-state rowcol grid, from the parities of its rows and columns. */
#ifndef LO_NEAREST_PARITIES_H
#define LO_NEAREST_PARITIES_H

#include "model/puzzle.h"

bool lo_parities_decide(const lightsout_puzzle *puzzle);
/* Replaces a change by the fewest errors that have its syndrome. False when out of memory. */
bool lo_fix_parities(const lightsout_puzzle *puzzle, lo_vector *errors);

#endif
