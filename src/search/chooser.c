/* Work goes in rounds, each with a larger allowance for every part, so that easy parts finish first
 * and no part starves. A part gets attempts until its sure method is not much dearer than they are.
 */
#include "search/chooser.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/decoding/improve.h"
#include "search/decoding/infosets.h"
#include "search/decoding/syndromes.h"
#include "search/lines/lines.h"
#include "search/listing/fold.h"
#include "search/listing/walk.h"
#include "search/listing/walsh.h"
#include "search/narrow/narrow.h"
#include "search/quarters/quarters.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    double (*estimate)(const lo_part *part);
    lightsout_status (*search)(lo_part *part);
    double
        worth_asking; /* no use where another takes under this, since it costs as much to start */
} sure_method;

static const sure_method SURE_METHODS[] = {
    {"walk", lo_walk_estimate, lo_walk_search, 0},
    {"walsh", lo_walsh_estimate, lo_walsh_search, 2e-6},
    {"fold", lo_fold_estimate, lo_fold_search, 2e-5},
    {"syndromes", lo_syndromes_estimate, lo_syndromes_search, 2e-5},
    {"lines", lo_lines_estimate, lo_lines_search, 1e-3},
    {"quarters", lo_quarters_estimate, lo_quarters_search, 1e-3},
};

static const double FIRST_ALLOWANCE = 2e-5;
/* A sure method starts once it takes under this many allowances: failed attempts add a tenth. */
static const double PATIENCE = 128;
/* Past this allowance it starts anyway, since a resumed search repeats its attempts. */
static const double LAST_WARM_UP = 0.5;
static const double LAST_ALLOWANCE = 1e9;
/* Estimates are rough, so a sure method may need this many times the time left, and still start. */
static const double OPTIMISM = 4;
/* Thirty years on one core: a cluster could still do that. */
static const double BEYOND_HOPE = 1e9;

typedef struct {
    lo_part *part;
    const sure_method *sure;
    double seconds;
    unsigned failed; /* a bit for each sure method that ended without a proof */
    lo_infosets *infosets;
    lo_wiring wiring;
    lo_narrow *narrow;
    double wiring_seconds;
    bool too_wide;
} job;

typedef struct {
    lo_search *search;
    const char *only;
    bool attempts;
    double allowance;
} round_state;

static double at_most(double value, double most) {
    return value < most ? value : most;
}

static bool allows(const round_state *round, const char *name) {
    return !round->only || strcmp(round->only, name) == 0;
}

static void choose_sure_method(const round_state *round, job *self) {
    self->sure = NULL;
    self->seconds = HUGE_VAL;
    for (size_t i = 0; i < sizeof SURE_METHODS / sizeof *SURE_METHODS; i++) {
        const sure_method *method = &SURE_METHODS[i];
        if (allows(round, method->name) && !(self->failed >> i & 1) &&
            self->seconds > method->worth_asking) {
            double seconds = method->estimate(self->part);
            self->sure = seconds < self->seconds ? method : self->sure;
            self->seconds = seconds < self->seconds ? seconds : self->seconds;
        }
    }
}

/* What is stopped half way is lost, unless a checkpoint keeps it. */
static bool can_finish(const round_state *round, const job *self) {
    const lo_control *control = round->search->control;
    return self->seconds < BEYOND_HOPE &&
           (round->search->journal || self->seconds < PATIENCE * FIRST_ALLOWANCE ||
            self->seconds / lo_thread_count(control) < OPTIMISM * (control->deadline - lo_now()));
}

static bool is_due(const round_state *round, const job *self) {
    if (!self->sure || round->only || !round->attempts) {
        return self->sure != NULL;
    }
    return (self->seconds <= PATIENCE * round->allowance || round->allowance > LAST_WARM_UP) &&
           can_finish(round, self);
}

static lo_attempt new_attempt(const round_state *round) {
    lo_control *control = round->search->control;
    if (round->search->puzzle) {
        control->cost = round->search->cost;
        control->lower_bound = round->search->bound;
    }
    return (lo_attempt){
        .control = control, .allowance = round->allowance, .until = lo_now() + round->allowance};
}

static void release_wiring(job *self) {
    lo_narrow_free(self->narrow);
    self->narrow = NULL;
    lo_wiring_release(&self->wiring);
}

static void release_job(job *self) {
    lo_infosets_free(self->infosets);
    self->infosets = NULL;
    release_wiring(self);
}

static lightsout_status try_wiring(const round_state *round, job *self) {
    if (self->too_wide || self->wiring_seconds > 2 * round->allowance) {
        return LIGHTSOUT_OK;
    }
    if (!self->wiring.starts) {
        LO_TRY(lo_wiring_init(&self->wiring, self->part));
        LO_TRY(lo_bound_by_lights(self->part, &self->wiring));
    }
    lo_attempt attempt = new_attempt(round);
    lightsout_status status = lo_narrow_attempt(self->part, &self->wiring, &self->narrow, &attempt);
    self->too_wide = attempt.hopeless;
    if (self->too_wide) {
        release_wiring(self);
    }
    return status == LIGHTSOUT_ERROR_LIMIT ? LIGHTSOUT_OK : status;
}

/* `alive` tells whether another round could do more. */
static lightsout_status work_on(const round_state *round, job *self, bool *alive) {
    lo_part *part = self->part;
    while (!part->proven && is_due(round, self)) {
        release_job(self);
        LO_TRY(self->sure->search(part));
        self->failed |= 1U << (self->sure - SURE_METHODS);
        if (!part->proven) {
            choose_sure_method(round, self);
        }
    }
    if (!part->proven && round->attempts && allows(round, "infosets")) {
        lo_attempt attempt = new_attempt(round);
        lightsout_status status = lo_infosets_attempt(part, &self->infosets, &attempt);
        LO_TRY(status == LIGHTSOUT_ERROR_LIMIT ? LIGHTSOUT_OK : status);
        *alive = *alive || !part->proven;
    }
    if (!part->proven && round->attempts && allows(round, "narrow")) {
        LO_TRY(try_wiring(round, self));
        *alive = *alive || !(part->proven || self->too_wide);
    }
    /* A sure method that will finish finds good solutions of its own. */
    if (!part->proven && round->attempts && allows(round, "improve") &&
        !(self->seconds < PATIENCE * LAST_WARM_UP && can_finish(round, self))) {
        /* Once bounds come slowly, a better solution is the better use of the time. */
        LO_TRY(lo_improve(part, round->allowance * (round->allowance > 0.1 ? 4 : 1)));
        *alive = true;
    }
    return LIGHTSOUT_OK;
}

static int quickest_first(const void *left, const void *right) {
    const job *first = left;
    const job *second = right;
    if (first->seconds != second->seconds) {
        return first->seconds < second->seconds ? -1 : 1;
    }
    return (first->part > second->part) - (first->part < second->part);
}

static lightsout_status run_rounds(round_state *round, job *jobs) {
    lo_search *search = round->search;
    for (size_t i = 0; i < search->part_count; i++) {
        jobs[i].part = &search->parts[i];
        jobs[i].wiring_seconds = lo_wiring_seconds(jobs[i].part);
        jobs[i].too_wide = jobs[i].wiring_seconds == HUGE_VAL;
        choose_sure_method(round, &jobs[i]);
    }
    qsort(jobs, search->part_count, sizeof *jobs, quickest_first);
    for (bool alive = true; alive;) {
        alive = false;
        for (size_t i = 0; i < search->part_count; i++) {
            if (!jobs[i].part->proven) {
                LO_TRY(lo_should_stop(search->control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK);
                LO_TRY(work_on(round, &jobs[i], &alive));
            }
            if (jobs[i].part->proven) {
                release_job(&jobs[i]);
            }
        }
        round->allowance = at_most(round->allowance * 2, LAST_ALLOWANCE);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_solve_parts(lo_search *search, const char *method, bool attempts) {
    job *jobs = lo_alloc(search->part_count, sizeof *jobs);
    if (!jobs) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    lightsout_status status =
        run_rounds(&(round_state){search, method, attempts, FIRST_ALLOWANCE}, jobs);
    for (size_t i = 0; i < search->part_count; i++) {
        release_job(&jobs[i]);
    }
    lo_free(jobs);
    return status;
}
