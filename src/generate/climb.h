/* Levels of puzzles too large to list: random scrambles, made harder where they miss the par. */
#ifndef LO_GENERATE_CLIMB_H
#define LO_GENERATE_CLIMB_H

#include "generate/rules.h"

typedef struct lo_climb lo_climb;

lo_climb *lo_climb_new(const lo_rules *rules, uint64_t seed); /* NULL when out of memory */
void lo_climb_free(lo_climb *climb);
/* Lays one board on the way to `par`, and gives its own: UINT64_MAX if it is impossible. A step
 * that fails can be taken again, to the same effect. */
lightsout_status lo_climb_step(lo_climb *climb, lo_rules *rules, lo_call *call, uint64_t par,
                               uint64_t *cost);
/* A moderate par that some level is known to have. */
lightsout_status lo_moderate_par(lo_rules *rules, lo_call *call, uint64_t *par);

#endif
