#include "search/run/journal.h"

#include "base/memory.h"

lo_record *lo_journal_record(lo_journal *journal, uint64_t part, uint64_t stage) {
    const uint64_t name[] = {part, stage};
    journal->names.words = 2;
    uint32_t number = lo_keys_find(&journal->names, name);
    if (number != LO_NO_KEY) {
        return &journal->records[number];
    }
    lo_record *records =
        lo_grow(journal->records, &journal->capacity, journal->count + 1, sizeof *records);
    journal->records = records ? records : journal->records;
    if (!records || lo_keys_add(&journal->names, name) == LO_NO_KEY) {
        return NULL;
    }
    records[journal->count] = (lo_record){.part = part, .stage = stage};
    return &records[journal->count++];
}

void lo_journal_release(lo_journal *journal) {
    for (size_t i = 0; i < journal->count; i++) {
        lo_ranges_release(&journal->records[i].done);
        lo_free(journal->records[i].notes);
    }
    lo_free(journal->records);
    lo_keys_release(&journal->names);
    *journal = (lo_journal){0};
}

static bool take_notes(lo_record *ours, const lo_record *theirs) {
    if (ours->notes || !theirs->notes) {
        return true;
    }
    ours->notes = lo_duplicate(theirs->notes, theirs->note_count, sizeof *ours->notes);
    ours->note_count = ours->notes ? theirs->note_count : 0;
    return ours->notes != NULL;
}

bool lo_journal_merge(lo_journal *journal, const lo_record *theirs) {
    lo_record *ours = lo_journal_record(journal, theirs->part, theirs->stage);
    return ours && take_notes(ours, theirs) && lo_ranges_merge(&ours->done, &theirs->done);
}
