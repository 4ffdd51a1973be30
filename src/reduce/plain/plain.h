/* Plain boards (lo_is_plain) by polynomials over GF(2): any size, in memory for a few rows. */
#ifndef LO_REDUCE_PLAIN_H
#define LO_REDUCE_PLAIN_H

#include "base/control.h"
#include "model/span.h"

typedef struct lo_plain lo_plain;

lightsout_status lo_plain_new(size_t rows, size_t cols, lo_control *control, lo_plain **plain);
void lo_plain_free(lo_plain *plain);
size_t lo_plain_kernel_size(const lo_plain *plain);
/* As lo_system_solve. */
lightsout_status lo_plain_solve(lo_plain *plain, const lo_vector *change, lo_control *control,
                                bool *solvable, lo_vector *answer);
/* Makes the kernel. The wiring is symmetric, so these are the invariants too. */
lightsout_status lo_plain_kernel(lo_plain *plain, lo_control *control, lo_span *kernel);

/* The size of the kernel, far quicker than through lo_plain_new. Sides are 1 to 2^31 - 1. */
lightsout_status lo_plain_nullity(size_t rows, size_t cols, lo_control *control, size_t *nullity);

#endif
