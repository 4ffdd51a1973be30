#include "search/run/units.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"

/* All but the first three fields are guarded by search->lock. */
typedef struct {
    lo_part *part;
    const lo_stage *stage;
    uint64_t key;
    lo_ranges taken; /* done anywhere, or under way here */
    uint64_t cursor;
    uint64_t finished;
    lightsout_status status;
    bool described; /* the error already says what went wrong */
} stage_run;

static uint64_t stage_key(const lo_stage *stage) {
    uint64_t hash = lo_hash_add(lo_hash_add(0, stage->variant), stage->unit_count);
    for (const char *letter = stage->method; *letter; letter++) {
        hash = lo_hash_add(hash, (unsigned char)*letter);
    }
    return hash;
}

static void end_run(stage_run *run, lightsout_status status) {
    if (run->status == LIGHTSOUT_OK || run->status == LIGHTSOUT_STOPPED) {
        run->status = status;
    }
}

static lo_record *record_of(stage_run *run) {
    return lo_journal_record(run->part->search->journal, run->part->fingerprint, run->key);
}

static void learn_from_journal(stage_run *run) {
    const lo_record *record = record_of(run);
    if (!record || !lo_ranges_merge(&run->taken, &record->done)) {
        end_run(run, LIGHTSOUT_ERROR_MEMORY);
        return;
    }
    run->finished = lo_ranges_size(&record->done);
}

/* A machine that has run out of its own share starts inside the widest gap, away from whoever is
 * working from its front, and at a spot that no other machine picks. */
static uint64_t place_to_help(const stage_run *run, const lo_journal *journal) {
    uint64_t total = run->stage->unit_count;
    lo_range widest = {total, total};
    for (lo_range gap = lo_ranges_gap(&run->taken, 0, total); gap.begin < gap.end;
         gap = lo_ranges_gap(&run->taken, gap.end, total)) {
        widest = gap.end - gap.begin > widest.end - widest.begin ? gap : widest;
    }
    uint64_t step = (widest.end - widest.begin) / ((uint64_t)journal->share_count + 1);
    return widest.begin + step * (journal->share_index + 1);
}

static bool claim(stage_run *run, uint64_t *unit) {
    const lo_journal *journal = run->part->search->journal;
    uint64_t total = run->stage->unit_count;
    if (run->status != LIGHTSOUT_OK) {
        return false;
    }
    *unit = journal ? lo_ranges_gap(&run->taken, run->cursor, total).begin : run->cursor;
    if (journal && journal->share_count > 1 && (*unit != run->cursor || *unit == total)) {
        *unit = place_to_help(run, journal);
    }
    if (*unit == total) {
        return false;
    }
    if (journal && !lo_ranges_add(&run->taken, (lo_range){*unit, *unit + 1})) {
        end_run(run, LIGHTSOUT_ERROR_MEMORY);
        return false;
    }
    run->cursor = *unit + 1;
    return true;
}

static void finish(stage_run *run, uint64_t unit, lightsout_status status) {
    if (status != LIGHTSOUT_OK) {
        end_run(run, status);
        return;
    }
    run->finished++;
    if (run->part->search->journal) {
        lo_record *record = record_of(run);
        if (!record || !lo_ranges_add(&record->done, (lo_range){unit, unit + 1})) {
            end_run(run, LIGHTSOUT_ERROR_MEMORY);
        }
    }
}

/* Callbacks run without the lock, so that other threads work on meanwhile. */
static void tell_caller(stage_run *run) {
    lo_search *search = run->part->search;
    double fraction = (double)run->finished / (double)run->stage->unit_count;
    lo_search_publish(search);
    lo_unlock(&search->lock);
    lo_report(search->control, fraction < 1 ? fraction : 1);
    lightsout_status status = lo_search_save_when_due(search);
    lo_lock(&search->lock);
    if (status != LIGHTSOUT_OK) {
        run->status = status;
        run->described = true;
    } else if (search->journal) {
        learn_from_journal(run);
    }
}

static void work(void *context, unsigned worker) {
    stage_run *run = context;
    lo_search *search = run->part->search;
    uint64_t unit = 0;
    lo_lock(&search->lock);
    while (claim(run, &unit)) {
        lo_unlock(&search->lock);
        lightsout_status status = lo_should_stop(search->control)
                                      ? LIGHTSOUT_STOPPED
                                      : run->stage->run(run->stage->context, worker, unit);
        lo_lock(&search->lock);
        finish(run, unit, status);
        if (worker == 0 && run->status == LIGHTSOUT_OK) {
            tell_caller(run);
        }
    }
    lo_unlock(&search->lock);
}

lightsout_status lo_part_run(lo_part *part, const lo_stage *stage) {
    stage_run run = {.part = part, .stage = stage, .key = stage_key(stage)};
    const lo_journal *journal = part->search->journal;
    if (journal) {
        learn_from_journal(&run);
    }
    if (journal && journal->share_count > 1) {
        uint64_t share = stage->unit_count / journal->share_count;
        uint64_t spare = stage->unit_count % journal->share_count;
        run.cursor =
            share * journal->share_index + spare * journal->share_index / journal->share_count;
    }
    unsigned workers =
        stage->unit_count < stage->workers ? (unsigned)stage->unit_count : stage->workers;
    lo_parallel(workers > 0 ? workers : 1, work, &run);
    lo_ranges_release(&run.taken);
    if (run.status == LIGHTSOUT_ERROR_MEMORY && !run.described) {
        return lo_out_of_memory(part->search->control->error);
    }
    return run.status;
}
