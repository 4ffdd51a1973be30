/* Branch and bound over the multiples of a reduced basis, from the longest vector to the shortest.
 */
#ifndef LO_SEARCH_LATTICE_ENUMERATE_H
#define LO_SEARCH_LATTICE_ENUMERATE_H

#include "search/lattice/reduced.h"

/* Offers solutions and raises the bound, until the problem is settled or the attempt ends. A later
 * call goes on from that bound. */
lightsout_status lo_enumerate_lattice(lo_lattice_problem *problem, lo_attempt *attempt);

#endif
