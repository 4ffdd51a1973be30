/* The units of a search that are done. "Done" holds only beside a best solution at least as good
 * as the one at that time, so the two are always saved and merged together. */
#ifndef LO_SEARCH_RUN_JOURNAL_H
#define LO_SEARCH_RUN_JOURNAL_H

#include "lightsout.h"
#include "search/run/ranges.h"
#include "search/span/keys.h"

/* Raise this whenever any method's units come to cover something else, or an old checkpoint would
 * skip work that was never done. tests/unit/search/test_units.c holds what they cover. */
enum { LO_SEARCH_VERSION = 3 };

typedef struct {
    uint64_t part;  /* lo_part's fingerprint */
    uint64_t stage; /* a hash of the method, the variant and the number of units */
    lo_ranges done;
    /* For a method whose units build a table: one unit's share of it, in a record of its own. Notes
     * are set once, before the unit is done, and any machine's will do. */
    uint64_t *notes;
    size_t note_count;
} lo_record;

typedef struct {
    lo_record *records;
    size_t count;
    size_t capacity;
    lo_key_set names; /* a part and a stage for each record */
    unsigned share_index;
    unsigned share_count; /* 0 counts as 1 */
    /* Called on the calling thread, between units and between attempts. */
    lightsout_status (*save_when_due)(void *context);
    void *context;
} lo_journal;

/* Finds or adds a record, which stays put until the next is added. NULL when out of memory. */
lo_record *lo_journal_record(lo_journal *journal, uint64_t part, uint64_t stage);
void lo_journal_release(lo_journal *journal);

/* Adds the units and notes of a record from another journal. False when out of memory. */
bool lo_journal_merge(lo_journal *journal, const lo_record *theirs);

#endif
