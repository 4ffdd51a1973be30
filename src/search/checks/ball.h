/* The fewest wrong lights, by meet-in-the-middle syndrome decoding. */
#ifndef LO_SEARCH_CHECKS_BALL_H
#define LO_SEARCH_CHECKS_BALL_H

#include "search/checks/moves.h"

/* Raises the bound, one light at a time, until it meets the best errors. */
lightsout_status lo_ball_attempt(lo_part *part, lo_attempt *attempt);

#endif
