#include "search/run/journal.h"

#include "base/memory.h"

lo_record *lo_journal_record(lo_journal *journal, uint64_t part, uint64_t stage) {
    for (size_t i = journal->count; i-- > 0;) {
        if (journal->records[i].part == part && journal->records[i].stage == stage) {
            return &journal->records[i];
        }
    }
    lo_record *records =
        lo_grow(journal->records, &journal->capacity, journal->count + 1, sizeof *records);
    if (!records) {
        return NULL;
    }
    journal->records = records;
    records[journal->count] = (lo_record){.part = part, .stage = stage};
    return &records[journal->count++];
}

void lo_journal_release(lo_journal *journal) {
    for (size_t i = 0; i < journal->count; i++) {
        lo_ranges_release(&journal->records[i].done);
        lo_free(journal->records[i].notes);
    }
    lo_free(journal->records);
    *journal = (lo_journal){0};
}

static bool offer_share_of(lo_part *part, const lo_vector *solution) {
    lo_vector share;
    if (!lo_vector_init(&share, part->length, solution->states)) {
        return false;
    }
    lo_part_take(part, solution, &share);
    lo_part_offer(part, &share);
    lo_vector_release(&share);
    return true;
}

static bool is_attached(const lo_search *search, uint64_t fingerprint) {
    for (size_t i = 0; i < search->part_count; i++) {
        if (search->parts[i].fingerprint == fingerprint) {
            return true;
        }
    }
    return false;
}

static bool take_notes(lo_record *ours, const lo_record *theirs) {
    if (ours->notes || !theirs->notes) {
        return true;
    }
    ours->notes = lo_duplicate(theirs->notes, theirs->note_count, sizeof *ours->notes);
    ours->note_count = ours->notes ? theirs->note_count : 0;
    return ours->notes != NULL;
}

bool lo_search_absorb(lo_search *search, const lo_vector *solution, const lo_journal *other) {
    for (size_t i = 0; i < search->part_count; i++) {
        if (!offer_share_of(&search->parts[i], solution)) {
            return false;
        }
    }
    bool merged = true;
    lo_lock(&search->lock);
    for (size_t i = 0; merged && i < other->count; i++) {
        const lo_record *theirs = &other->records[i];
        if (is_attached(search, theirs->part)) {
            lo_record *ours = lo_journal_record(search->journal, theirs->part, theirs->stage);
            merged =
                ours && take_notes(ours, theirs) && lo_ranges_merge(&ours->done, &theirs->done);
        }
    }
    lo_unlock(&search->lock);
    return merged;
}
