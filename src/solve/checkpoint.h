/* The checkpoint format: a puzzle, its best solution so far, and a journal. See
 * docs/long-searches.md. */
#ifndef LO_SOLVE_CHECKPOINT_H
#define LO_SOLVE_CHECKPOINT_H

#include "model/puzzle.h"
#include "search/run/journal.h"

typedef struct {
    uint64_t *words;
    size_t count;
    size_t capacity;
    bool failed; /* memory ran out, and words are missing */
} lo_words;

/* How far one search has come. `best` has no words before it starts. */
typedef struct {
    lo_vector best;
    lo_journal journal;
} lo_progress;

/* The search for the nearest board, if there was one, and then that for its presses. */
typedef struct {
    lo_progress errors;
    lo_progress presses;
} lo_saved_work;

void lo_progress_release(lo_progress *progress);

/* Appends all that decides a puzzle's answer. */
void lo_encode_puzzle(const lightsout_puzzle *puzzle, lo_words *out);
void lo_checkpoint_encode(const lightsout_puzzle *puzzle, const lo_saved_work *work, lo_words *out);
/* The presses are replayed, and the journals stay empty where `redone`. The caller releases the
 * work, after a failure too. */
lightsout_status lo_checkpoint_decode(const lightsout_puzzle *puzzle, const void *data, size_t size,
                                      lo_saved_work *work, bool *redone, lightsout_error *error);

#endif
