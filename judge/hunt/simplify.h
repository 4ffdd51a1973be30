/* Ways to make an input simpler. Each way numbers its candidates from 0, the largest cut first. */
#ifndef JUDGE_HUNT_SIMPLIFY_H
#define JUDGE_HUNT_SIMPLIFY_H

#include "judge/problems/input.h"

/* The first way drops cases; the others change case `which`. */
size_t judge_simplify_ways(void);
/* Fills the empty `candidate`, or leaves it empty where this number offers nothing.
 * LIGHTSOUT_STOPPED is past the last number. */
lightsout_status judge_simplify(const judge_input *solved, size_t way, size_t which, uint64_t index,
                                judge_input *candidate, lightsout_error *error);

#endif
