/* Two states, where no button flips more than two lights: a minimum T-join, at any nullity. */
#ifndef LO_SEARCH_MATCHING_MATCHING_H
#define LO_SEARCH_MATCHING_MATCHING_H

#include "search/run/attempt.h"

lightsout_status lo_matching_attempt(lo_part *part, lo_attempt *attempt);
void lo_matching_free(void *state);

#endif
