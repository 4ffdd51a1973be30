/* A solver's checkpoints: when to save one, and where a resumed one goes. */
#ifndef LO_SOLVE_SAVING_H
#define LO_SOLVE_SAVING_H

#include "solve/checkpoint.h"

typedef struct {
    lo_words puzzle; /* encoded; the work is used on this puzzle only */
    lo_vector solution;
    lo_journal journal;
} lo_resumed;

typedef struct {
    double interval;
    lightsout_checkpoint_fn save;
    void *user;
    unsigned share_index;
    unsigned share_count;
    lo_resumed resumed; /* for the next solve */

    /* During a search. */
    lo_journal journal;
    double next_save;
    lo_search *saved_search; /* set while `save` runs on an attached search */
} lo_saving;

void lo_saving_release(lo_saving *saving);
/* Gives a new search the resumed work, and a journal if anything is resumed, saved or shared. */
lightsout_status lo_saving_begin(lo_saving *saving, lo_search *search);
/* Saves for the last time, unless `status` is a failure, which it passes on. */
lightsout_status lo_saving_end(lo_saving *saving, lo_search *search, lightsout_status status);

#endif
