/* The last level of the enumeration, in exact integers. */
#ifndef LO_SEARCH_LATTICE_LINE_H
#define LO_SEARCH_LATTICE_LINE_H

#include "search/lattice/reduced.h"

/* Offers the first of the cheapest among `point` plus the multiples of `vector`, within `ranges`.
 * Those are by coordinate, and allow no count that costs more than LO_DEAREST_SOLUTION. */
void lo_offer_best_on_line(lo_lattice_problem *problem, const lo_count_range *ranges,
                           const int64_t *point, const int64_t *vector);

#endif
