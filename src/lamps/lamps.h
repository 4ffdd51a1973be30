/* Lamps from rows that are already packed. */
#ifndef LO_LAMPS_H
#define LO_LAMPS_H

#include "lightsout.h"

/* Rows are added in batches, so that their cache misses in the hash table overlap. */
enum { LO_LAMPS_BATCH = 16 };

/* Room for up to LO_LAMPS_BATCH rows of whole words, or NULL when out of memory. Fill every word of
 * a row, with 0 past its last lamp, and then commit the rows that were filled. */
uint64_t *lo_lamps_reserve(lightsout_lamps *lamps, size_t rows);
void lo_lamps_commit(lightsout_lamps *lamps, size_t rows);

#endif
