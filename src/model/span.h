/* A set of vectors closed under addition, in reduced Howell form (for prime states: reduced row
 * echelon form). Each member is the sum of c[j] * generators[j], with 0 <= c[j] < orders[j], in
 * exactly one way. Generator j is 0 before pivots[j] and holds states / orders[j] there; the other
 * generators hold less than that there. Pivots ascend. For composite states, orders[j] times
 * generator j need not be 0: it is a sum of later generators. */
#ifndef LO_MODEL_SPAN_H
#define LO_MODEL_SPAN_H

#include "base/vector.h"

typedef struct {
    size_t count;
    lo_vector *generators;
    unsigned *orders;
    size_t *pivots;
} lo_span;

/* Makes `count` zero generators of order `states`. False when out of memory. */
bool lo_span_init(lo_span *span, size_t count, size_t length, unsigned states);
void lo_span_release(lo_span *span);

#endif
