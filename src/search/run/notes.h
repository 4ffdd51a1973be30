/* Findings of a method that are saved and shared with the part's units. */
#ifndef LO_SEARCH_RUN_NOTES_H
#define LO_SEARCH_RUN_NOTES_H

#include "search/search.h"

/* Both are for the calling thread, outside any stage, and do nothing where there is no journal.
 * The record, or NULL, stays put until the search next saves or adds one. */
const lo_record *lo_part_notes(const lo_part *part, uint64_t name);
/* Keeps a copy of the words, unless that name has notes already, and lets the search save. */
lightsout_status lo_part_note(const lo_part *part, uint64_t name, const uint64_t *words,
                              size_t count);

#endif
