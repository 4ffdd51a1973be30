/* A solver's checkpoints: when to save one, and where a resumed one goes. */
#ifndef LO_SOLVE_SAVING_H
#define LO_SOLVE_SAVING_H

#include "search/search.h"
#include "solve/checkpoint.h"

typedef struct {
    lo_words puzzle; /* encoded; the work is used on this puzzle only */
    lo_saved_work work;
} lo_resumed;

typedef struct {
    double interval;
    lightsout_checkpoint_fn save;
    void *user;
    unsigned share_index;
    unsigned share_count;
    lo_resumed resumed; /* for the next solve */

    /* During a solve. */
    const lightsout_puzzle *puzzle; /* NULL before its first search */
    lo_saved_work work;
    lo_search *search;
    double next_save;
    bool inside_save;
} lo_saving;

void lo_saving_release(lo_saving *saving);
/* Gives a new search the resumed work, and a journal if anything is resumed, saved or shared.
 * These two calls take NULL for `saving`, and then do nothing. */
lightsout_status lo_saving_begin(lo_saving *saving, lo_search *search);
/* Saves for the last time, unless `status` is a failure, which it passes on. */
lightsout_status lo_saving_end(lo_saving *saving, lightsout_status status);
/* After the last search of a solve. */
void lo_saving_finish(lo_saving *saving);

/* As lightsout_solver_resume. */
lightsout_status lo_saving_resume(lo_saving *saving, const lightsout_puzzle *puzzle,
                                  const void *data, size_t size, bool *redone,
                                  lightsout_error *error);

#endif
