#include "search/run/notes.h"

#include "base/memory.h"

const lo_record *lo_part_notes(const lo_part *part, uint64_t name) {
    const lo_journal *journal = part->search->journal;
    if (!journal || journal->count == 0) {
        return NULL;
    }
    uint32_t number = lo_keys_find(&journal->names, (uint64_t[]){part->fingerprint, name});
    return number != LO_NO_KEY && journal->records[number].notes ? &journal->records[number] : NULL;
}

lightsout_status lo_part_note(const lo_part *part, uint64_t name, const uint64_t *words,
                              size_t count) {
    lo_journal *journal = part->search->journal;
    if (!journal) {
        return LIGHTSOUT_OK;
    }
    lo_record *record = lo_journal_record(journal, part->fingerprint, name);
    if (record && !record->notes) {
        record->notes = lo_duplicate(words, count, sizeof *words);
        record->note_count = record->notes ? count : 0;
    }
    return record && record->notes ? lo_search_save_when_due(part->search) : LIGHTSOUT_ERROR_MEMORY;
}
