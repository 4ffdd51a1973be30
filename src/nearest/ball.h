/* The fewest wrong lights, by meeting in the middle among syndromes. */
#ifndef LO_NEAREST_BALL_H
#define LO_NEAREST_BALL_H

#include "nearest/moves.h"

/* Raises the floor, one light at a time, until it meets the errors or `allowance` look-ups are
 * used. The outcome depends on nothing else. */
lightsout_status lo_meet_in_the_middle(lo_decoding *decoding, uint64_t allowance);

#endif
