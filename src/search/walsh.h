/* Two states: scores all 2^d solutions with a blocked Walsh-Hadamard transform. */
#ifndef LO_SEARCH_WALSH_H
#define LO_SEARCH_WALSH_H

#include "search/search.h"

/* Rough seconds on one core; HUGE_VAL where the method does not apply. */
double lo_walsh_estimate(const lo_part *part);
/* Sets part->proven, unless it returns LIGHTSOUT_STOPPED or an error. */
lightsout_status lo_walsh_search(lo_part *part);

#endif
