#include "solve/saving.h"

#include "base/error.h"
#include "base/memory.h"
#include "solve/solver.h"

#include <string.h>

/* A checkpoint of this many words is saved less often, so that most of the time goes to work. */
enum { BIG_CHECKPOINT = 1 << 16, WORK_A_SAVE = 10 };

static void release_resumed(lo_resumed *resumed) {
    lo_free(resumed->puzzle.words);
    lo_vector_release(&resumed->solution);
    lo_journal_release(&resumed->journal);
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

static lightsout_status hand_over(lo_saving *saving, lo_words *checkpoint, lightsout_error *error) {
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

static lightsout_status save_when_due(void *context, lo_search *search) {
    lo_saving *saving = context;
    if (lo_now() < saving->next_save) {
        return LIGHTSOUT_OK;
    }
    double start = lo_now();
    lo_words checkpoint = {0};
    lo_lock(&search->lock);
    lo_search_gather(search);
    lo_checkpoint_encode(search->puzzle, search->solution, search->journal, &checkpoint);
    lo_unlock(&search->lock);
    saving->saved_search = search;
    lightsout_status status = hand_over(saving, &checkpoint, search->control->error);
    saving->saved_search = NULL;
    if (checkpoint.count > BIG_CHECKPOINT) {
        saving->next_save += WORK_A_SAVE * (lo_now() - start);
    }
    return status;
}

lightsout_status lo_saving_begin(lo_saving *saving, lo_search *search) {
    bool resuming = false;
    if (saving->resumed.solution.words) {
        LO_TRY(is_for_puzzle(&saving->resumed, search->puzzle, &resuming, search->control->error));
    }
    if (resuming) {
        lo_vector_assign(search->solution, &saving->resumed.solution);
        saving->journal = saving->resumed.journal;
        saving->resumed.journal = (lo_journal){0};
        release_resumed(&saving->resumed);
    }
    if (resuming || saving->save || saving->share_count > 1) {
        saving->journal.share_index = saving->share_index;
        saving->journal.share_count = saving->share_count;
        saving->journal.between_units = saving->save ? save_when_due : NULL;
        saving->journal.context = saving;
        saving->next_save = lo_now() + saving->interval;
        search->journal = &saving->journal;
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_saving_end(lo_saving *saving, lo_search *search, lightsout_status status) {
    if (status == LIGHTSOUT_OK && saving->save) {
        lo_words checkpoint = {0};
        lo_checkpoint_encode(search->puzzle, search->solution, &saving->journal, &checkpoint);
        status = hand_over(saving, &checkpoint, search->control->error);
    }
    lo_journal_release(&saving->journal);
    return status;
}

void lightsout_solver_set_checkpoint(lightsout_solver *solver, double seconds,
                                     lightsout_checkpoint_fn save, void *user) {
    solver->saving.interval = seconds;
    solver->saving.save = save;
    solver->saving.user = user;
}

lightsout_status lightsout_solver_set_share(lightsout_solver *solver, unsigned index,
                                            unsigned count, lightsout_error *error) {
    if (index >= count) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the share %u is not below the count %u",
                       index, count);
    }
    solver->saving.share_index = index;
    solver->saving.share_count = count;
    return LIGHTSOUT_OK;
}

static lightsout_status place_resumed(lo_saving *saving, const lightsout_puzzle *puzzle,
                                      lo_resumed *resumed, lightsout_error *error) {
    if (saving->saved_search) {
        return lo_search_absorb(saving->saved_search, &resumed->solution, &resumed->journal)
                   ? LIGHTSOUT_OK
                   : lo_out_of_memory(error);
    }
    lo_encode_puzzle(puzzle, &resumed->puzzle);
    if (resumed->puzzle.failed) {
        return lo_out_of_memory(error);
    }
    release_resumed(&saving->resumed);
    saving->resumed = *resumed;
    *resumed = (lo_resumed){0};
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_solver_resume(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                         const void *data, size_t size, bool *redone,
                                         lightsout_error *error) {
    lo_saving *saving = &solver->saving;
    puzzle = saving->saved_search ? saving->saved_search->puzzle : puzzle;
    lo_resumed resumed = {0};
    bool outdated = false;
    lightsout_status status = lo_checkpoint_decode(puzzle, data, size, &resumed.solution,
                                                   &resumed.journal, &outdated, error);
    if (status == LIGHTSOUT_OK) {
        status = place_resumed(saving, puzzle, &resumed, error);
    }
    if (redone) {
        *redone = outdated && status == LIGHTSOUT_OK;
    }
    release_resumed(&resumed);
    return status;
}
