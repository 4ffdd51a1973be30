/* The enumeration as a method, for a part with many states and few buttons. */
#ifndef LO_SEARCH_LATTICE_LATTICE_H
#define LO_SEARCH_LATTICE_LATTICE_H

#include "search/run/attempt.h"

lightsout_status lo_lattice_attempt(lo_part *part, lo_attempt *attempt);

#endif
