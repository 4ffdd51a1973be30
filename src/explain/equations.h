/* Elimination modulo K on a system small enough to show, one unknown at a time. */
#ifndef LO_EXPLAIN_EQUATIONS_H
#define LO_EXPLAIN_EQUATIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LO_MAX_UNKNOWNS = 16, LO_MAX_EQUATIONS = 16 };

typedef struct {
    uint8_t terms[LO_MAX_UNKNOWNS];
    uint8_t total;
} lo_equation;

typedef struct {
    unsigned states;
    size_t count;
    lo_equation open[LO_MAX_EQUATIONS];
} lo_small_system;

/* The equation that is set aside for an unknown. Its term there divides K. */
typedef struct {
    lo_equation equation;
    lo_equation source; /* the open equation that it came from */
    unsigned factor;    /* it is the source times this; 0 where it took several equations */
    bool cancels;       /* other equations held the unknown too */
    bool implies;       /* a multiple of it, which lacks the unknown, has joined them */
} lo_pivot_equation;

/* Gives false if no open equation holds `unknown`. Else it makes the pivot, and leaves open ones
 * without the unknown that have a solution exactly when the old ones do. */
bool lo_small_system_eliminate(lo_small_system *system, size_t unknown, lo_pivot_equation *pivot);
/* Drops each "0 = 0". Gives an equation that says 0 is something else, or NULL. */
const lo_equation *lo_small_system_tidy(lo_small_system *system);

#endif
