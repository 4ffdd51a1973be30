/* A plain board of one row or one column, 64 lights at a time. Outputs start as all 0. */
#ifndef LO_REDUCE_PLAIN_LINE_H
#define LO_REDUCE_PLAIN_LINE_H

#include "base/vector.h"

static inline size_t lo_line_nullity(size_t length) {
    return length % 3 == 2;
}

/* Gives a solution and true, or a witness and false. */
bool lo_line_solve(const lo_vector *change, lo_vector *answer);
/* Adds 110110..., the chase from a press of the first button. It is the kernel, if there is one. */
void lo_line_add_first_press(lo_vector *presses);

#endif
