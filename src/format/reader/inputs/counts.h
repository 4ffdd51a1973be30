/* A map of presses or weights whose numbers may be negative or large. */
#ifndef LO_FORMAT_READER_INPUTS_COUNTS_H
#define LO_FORMAT_READER_INPUTS_COUNTS_H

#include "format/text/text.h"

/* Returns how many numbers there are, where '.' and '_' are 0, and lists them unless `values` is
 * NULL. 0 where a line holds anything else and is no title. `rows` is 0 unless the lines are
 * equally long. A title that says "modulo N" sets `modulus`. */
size_t lo_read_counts(lo_text text, int64_t *values, size_t *rows, uint64_t *modulus);

#endif
