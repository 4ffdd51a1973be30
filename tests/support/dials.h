/* Dials with many marks, wired at random. */
#ifndef TESTS_DIALS_H
#define TESTS_DIALS_H

#include "support/states.h"

/* Makes the puzzle that the tables describe. */
void wire_dials(mechanism *self);
/* The tables alone, for dials of 2 to `most_marks` marks: steps of any size, and some costs, limits
 * and buttons that go both ways. Most can be solved, but for the limits. */
mechanism random_dials(lo_random *random, size_t lights, size_t buttons, unsigned most_marks);
/* A puzzle whose common period is past 256, and whose boards the oracle can search. */
mechanism random_long_period(lo_random *random);

#endif
