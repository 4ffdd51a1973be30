/* The checkpoint format: a puzzle, its best solution so far, and a journal. See
 * docs/long-searches.md. */
#ifndef LO_SOLVE_CHECKPOINT_H
#define LO_SOLVE_CHECKPOINT_H

#include "search/run/journal.h"

typedef struct {
    uint64_t *words;
    size_t count;
    size_t capacity;
    bool failed; /* memory ran out, and words are missing */
} lo_words;

/* Appends all that decides a puzzle's answer. */
void lo_encode_puzzle(const lightsout_puzzle *puzzle, lo_words *out);
void lo_checkpoint_encode(const lightsout_puzzle *puzzle, const lo_vector *solution,
                          const lo_journal *journal, lo_words *out);
/* Makes `solution`, replayed, and adds to `journal` unless `redone`. The caller releases both,
 * after a failure too. */
lightsout_status lo_checkpoint_decode(const lightsout_puzzle *puzzle, const void *data, size_t size,
                                      lo_vector *solution, lo_journal *journal, bool *redone,
                                      lightsout_error *error);

#endif
