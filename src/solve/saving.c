#include "solve/saving.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

/* A checkpoint of this many words is saved less often, so that most of the time goes to work. */
enum { BIG_CHECKPOINT = 1 << 16, WORK_A_SAVE = 10 };

static void release_work(lo_saved_work *work) {
    lo_progress_release(&work->errors);
    lo_progress_release(&work->presses);
}

static void release_resumed(lo_resumed *resumed) {
    lo_free(resumed->puzzle.words);
    release_work(&resumed->work);
    *resumed = (lo_resumed){0};
}

void lo_saving_release(lo_saving *saving) {
    release_resumed(&saving->resumed);
}

static lightsout_status is_for_puzzle(const lo_resumed *resumed, const lightsout_puzzle *puzzle,
                                      bool *matches, lightsout_error *error) {
    lo_words encoded = {0};
    lo_encode_puzzle(puzzle, &encoded);
    *matches = !encoded.failed && encoded.count == resumed->puzzle.count &&
               memcmp(encoded.words, resumed->puzzle.words, encoded.count * sizeof(uint64_t)) == 0;
    lo_free(encoded.words);
    return encoded.failed ? lo_out_of_memory(error) : LIGHTSOUT_OK;
}

static lo_progress *progress_of(lo_saved_work *work, const lo_search *search) {
    return search->board ? &work->errors : &work->presses;
}

static bool are_equal(const lo_vector *left, const lo_vector *right) {
    return left->words && right->words ? lo_vector_compare(left, right) == 0
                                       : left->words == right->words;
}

/* Presses, and the units done beside them, hold only for the board that they were found for. */
static bool keep_best(lo_saving *saving) {
    lo_vector *best = &progress_of(&saving->work, saving->search)->best;
    if (are_equal(best, saving->search->solution)) {
        return true;
    }
    if (saving->search->board) {
        lo_progress_release(&saving->work.presses);
    }
    lo_vector_release(best);
    return lo_vector_clone(best, saving->search->solution);
}

static void encode(lo_saving *saving, lo_words *checkpoint) {
    checkpoint->failed = !keep_best(saving);
    lo_checkpoint_encode(saving->puzzle, &saving->work, checkpoint);
}

static lightsout_status hand_over(lo_saving *saving, lo_words *checkpoint) {
    lightsout_error *error = saving->search->control->error;
    lightsout_status status = LIGHTSOUT_OK;
    if (checkpoint->failed) {
        status = lo_out_of_memory(error);
    } else if (!saving->save(saving->user, checkpoint->words,
                             checkpoint->count * sizeof(uint64_t))) {
        status = LO_FAIL(error, LIGHTSOUT_ERROR_IO, "the checkpoint could not be saved");
    }
    lo_free(checkpoint->words);
    saving->next_save = lo_now() + saving->interval;
    return status;
}

static lightsout_status save_when_due(void *context) {
    lo_saving *saving = context;
    double start = lo_now();
    if (start < saving->next_save) {
        return LIGHTSOUT_OK;
    }
    lo_words checkpoint = {0};
    lo_lock(&saving->search->lock);
    lo_search_gather(saving->search);
    encode(saving, &checkpoint);
    lo_unlock(&saving->search->lock);
    saving->inside_save = true;
    lightsout_status status = hand_over(saving, &checkpoint);
    saving->inside_save = false;
    if (checkpoint.count > BIG_CHECKPOINT) {
        saving->next_save += WORK_A_SAVE * (lo_now() - start);
    }
    return status;
}

/* Work on a nearest board is of use only to a solve that starts by looking for one. */
static lightsout_status take_resumed(lo_saving *saving, const lo_search *first) {
    saving->puzzle = first->board ? first->board : first->puzzle;
    bool matches = false;
    if (saving->resumed.puzzle.words && !saving->resumed.work.errors.best.words == !first->board) {
        LO_TRY(is_for_puzzle(&saving->resumed, saving->puzzle, &matches, first->control->error));
    }
    if (matches) {
        saving->work = saving->resumed.work;
        saving->resumed.work = (lo_saved_work){0};
        release_resumed(&saving->resumed);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_saving_begin(lo_saving *saving, lo_search *search) {
    if (!saving) {
        return LIGHTSOUT_OK;
    }
    LO_TRY(saving->puzzle ? LIGHTSOUT_OK : take_resumed(saving, search));
    saving->search = search;
    lo_progress *progress = progress_of(&saving->work, search);
    if (progress->best.words) {
        lo_vector_assign(search->solution, &progress->best);
    }
    if (progress->best.words || saving->save || saving->share_count > 1) {
        search->journal = &progress->journal;
        search->journal->share_index = saving->share_index;
        search->journal->share_count = saving->share_count;
        search->journal->save_when_due = saving->save ? save_when_due : NULL;
        search->journal->context = saving;
        saving->next_save = lo_now() + saving->interval;
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_saving_end(lo_saving *saving, lightsout_status status) {
    if (!saving || status != LIGHTSOUT_OK || !saving->search->journal) {
        return status;
    }
    if (!saving->save) {
        return keep_best(saving) ? LIGHTSOUT_OK : lo_out_of_memory(saving->search->control->error);
    }
    lo_words checkpoint = {0};
    encode(saving, &checkpoint);
    return hand_over(saving, &checkpoint);
}

void lo_saving_finish(lo_saving *saving) {
    release_work(&saving->work);
    saving->puzzle = NULL;
    saving->search = NULL;
}

static bool absorb(lo_saving *saving, lo_saved_work *theirs) {
    const lo_progress *progress = progress_of(theirs, saving->search);
    bool same_board =
        saving->search->board || are_equal(&theirs->errors.best, &saving->work.errors.best);
    return !progress->best.words || !same_board ||
           lo_search_absorb(saving->search, &progress->best, &progress->journal);
}

static bool keep_for_later(lo_saving *saving, const lightsout_puzzle *puzzle, lo_resumed *resumed) {
    lo_encode_puzzle(puzzle, &resumed->puzzle);
    if (resumed->puzzle.failed) {
        return false;
    }
    release_resumed(&saving->resumed);
    saving->resumed = *resumed;
    *resumed = (lo_resumed){0};
    return true;
}

lightsout_status lo_saving_resume(lo_saving *saving, const lightsout_puzzle *puzzle,
                                  const void *data, size_t size, bool *redone,
                                  lightsout_error *error) {
    puzzle = saving->inside_save ? saving->puzzle : puzzle;
    lo_resumed resumed = {0};
    bool outdated = false;
    lightsout_status status =
        lo_checkpoint_decode(puzzle, data, size, &resumed.work, &outdated, error);
    if (status == LIGHTSOUT_OK &&
        !(saving->inside_save ? absorb(saving, &resumed.work)
                              : keep_for_later(saving, puzzle, &resumed))) {
        status = lo_out_of_memory(error);
    }
    if (redone) {
        *redone = outdated && status == LIGHTSOUT_OK;
    }
    release_resumed(&resumed);
    return status;
}
