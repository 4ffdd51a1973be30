/* Lamps from rows that are already packed. */
#ifndef LO_SEARCH_LAMPS_H
#define LO_SEARCH_LAMPS_H

#include "lightsout.h"

/* Room for the next row, 64 lamps a word, or NULL when out of memory. Fill every word, with 0 past
 * the last lamp, then call lo_lamps_commit_row. */
uint64_t *lo_lamps_next_row(lightsout_lamps *lamps);
void lo_lamps_commit_row(lightsout_lamps *lamps);

#endif
