/* The units of a search that are done. "Done" holds only beside a best solution at least as good
 * as the one at that time, so the two are always saved and merged together. */
#ifndef LO_SEARCH_RUN_JOURNAL_H
#define LO_SEARCH_RUN_JOURNAL_H

#include "search/run/ranges.h"
#include "search/search.h"

/* Raise this whenever any method's units come to cover something else. */
enum { LO_SEARCH_VERSION = 1 };

typedef struct {
    uint64_t part;  /* lo_part's fingerprint */
    uint64_t stage; /* a hash of the method, the variant and the number of units */
    lo_ranges done;
    /* For a method whose units build a table: one unit's share of it, in a record of its own. Notes
     * are set once, before the unit is done, and any machine's will do. */
    uint64_t *notes;
    size_t note_count;
} lo_record;

struct lo_journal {
    lo_record *records;
    size_t count;
    size_t capacity;
    unsigned share_index;
    unsigned share_count; /* 0 counts as 1 */
    /* Called on the calling thread between units. It may call the two functions at the end. */
    lightsout_status (*between_units)(void *context, lo_search *search);
    void *context;
};

/* Finds or adds a record, which stays put until the next is added. NULL when out of memory. */
lo_record *lo_journal_record(lo_journal *journal, uint64_t part, uint64_t stage);
void lo_journal_release(lo_journal *journal);

/* On an attached search: brings search->solution up to date. The caller holds search->lock. */
void lo_search_gather(lo_search *search);
/* Takes in another machine's solution and units. False when out of memory. */
bool lo_search_absorb(lo_search *search, const lo_vector *solution, const lo_journal *other);

#endif
