/* The checker's own reading of a puzzle's wiring. It avoids lo_reach, which the solver uses, so
 * that one mistake cannot mislead both. */
#ifndef LO_CHECK_WIRES_H
#define LO_CHECK_WIRES_H

#include "model/puzzle.h"

typedef enum { LO_BUTTONS_TO_LIGHTS, LO_LIGHTS_TO_BUTTONS } lo_direction;

/* Adds to each value of `to` the values of `from` that are wired to it. Holes and locked cells
 * count as wired, so `from` must be 0 there. False when out of memory. */
bool lo_add_along_wires(const lightsout_puzzle *puzzle, lo_direction direction,
                        const lo_vector *from, lo_vector *to);

#endif
