/* Steps through the members of a span, adding one generator a step. */
#ifndef LO_SEARCH_SPAN_ODOMETER_H
#define LO_SEARCH_SPAN_ODOMETER_H

#include "model/span.h"

/* Advances `digits` (all 0 at first) over `count` generators, and names the one to add; false after
 * the last member. The last generator turns fastest. Generators j onward span a subgroup, so a
 * full turn of them covers a whole coset from wherever it starts, whatever their orders carry. */
static inline bool lo_odometer_step(uint8_t *digits, const unsigned *orders, size_t count,
                                    size_t *generator) {
    for (size_t j = count; j-- > 0;) {
        if (digits[j] + 1U < orders[j]) {
            digits[j]++;
            *generator = j;
            return true;
        }
        digits[j] = 0;
    }
    return false;
}

#endif
