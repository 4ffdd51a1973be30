/* Chooses the counts button by button, each among those that the Chinese remainder theorem leaves.
 * It needs no basis, so it serves any number of buttons that have few solutions. */
#ifndef LO_SEARCH_LATTICE_BACKTRACK_H
#define LO_SEARCH_LATTICE_BACKTRACK_H

#include "search/lattice/problem.h"
#include "search/run/attempt.h"

/* Offers the solution that gives each button in turn its fewest presses. False when out of memory.
 */
bool lo_offer_greedy_counts(lo_lattice_problem *problem);
/* Tries every solution that could match the best. Each call starts afresh. */
lightsout_status lo_backtrack(lo_lattice_problem *problem, lo_attempt *attempt);
/* About how many solutions are in range. */
double lo_backtrack_size(const lo_lattice_problem *problem);

#endif
