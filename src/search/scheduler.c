/* Work goes in rounds, and each round doubles the allowance of an attempt, so that easy parts
 * finish first and no part starves. A part gets attempts until they have cost a small share of what
 * its sure method would. Nothing here asks whether the work is saved or shared. */
#include "search/scheduler.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/methods.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double FIRST_ALLOWANCE = 2e-5;
static const double LAST_ALLOWANCE = 1e9;
/* A sure method starts once it takes under this many allowances: failed attempts add a tenth. */
static const double PATIENCE = 128;
/* Past this allowance it starts anyway, since a resumed search repeats its attempts. */
static const double LAST_WARM_UP = 0.5;
/* Estimates are rough, so one of up to this many times the time left may still be met. */
static const double OPTIMISM = 4;
/* A longer proof can be carried on in later runs, if it needs at most so many. The attempts have
 * the first half of each run, up to LONGEST_HEAD_START seconds. */
static const double MOST_RUNS = 1000;
static const double LONGEST_HEAD_START = 30;
/* Thirty years on one core: a cluster could still do that. */
static const double BEYOND_HOPE = 1e9;

typedef struct {
    lo_part *part;
    const lo_method *sure; /* the one with the lowest estimate, or NULL */
    double estimate;
    uint32_t spent; /* a bit for each method that can do no more here */
    void **states;  /* what each attempt keeps between rounds; NULL before the first */
} job;

typedef struct {
    lo_search *search;
    unsigned round;
    double allowance;
    double run_seconds; /* from the start to the time limit */
    double head_start_end;
    bool alive; /* another round could do more */
} schedule;

static double at_most(double value, double most) {
    return value < most ? value : most;
}

static const char *forced_method(const lo_search *search) {
    return search->sure_only ? NULL : search->control->settings->tuning.method;
}

static uint32_t bit_of(const lo_method *method) {
    return (uint32_t)1 << (method - lo_methods);
}

/* A part that has no kernel is left to the methods on checks, whichever is forced. */
static bool suits(const job *self, const lo_method *method) {
    const lo_part *part = self->part;
    const char *forced = part->kernel.count > 0 ? forced_method(part->search) : NULL;
    return !(self->spent & bit_of(method)) && (!forced || strcmp(forced, method->name) == 0) &&
           (method->on_checks ? part->checks.count : part->kernel.count) > 0;
}

static void choose_sure_method(job *self) {
    self->sure = NULL;
    self->estimate = HUGE_VAL;
    for (const lo_method *method = lo_methods; method < lo_methods + lo_method_count; method++) {
        if (method->estimate && self->estimate > method->estimate_cost && suits(self, method)) {
            double estimate = method->estimate(self->part);
            self->sure = estimate < self->estimate ? method : self->sure;
            self->estimate = at_most(estimate, self->estimate);
        }
    }
}

static bool ends_in_time(const lo_control *control, double estimate) {
    return estimate < PATIENCE * FIRST_ALLOWANCE ||
           estimate / lo_thread_count(control) < OPTIMISM * (control->deadline - lo_now());
}

static bool is_due(const schedule *plan, const job *self) {
    const lo_search *search = plan->search;
    if (search->sure_only || forced_method(search)) {
        return true;
    }
    if (self->estimate >= BEYOND_HOPE) {
        return false;
    }
    if (ends_in_time(search->control, self->estimate)) {
        return self->estimate <= PATIENCE * plan->allowance || plan->allowance > LAST_WARM_UP;
    }
    return self->estimate / lo_thread_count(search->control) < MOST_RUNS * plan->run_seconds &&
           lo_now() >= plan->head_start_end;
}

static void release_state(job *self, size_t index) {
    if (self->states[index]) {
        lo_methods[index].release(self->states[index]);
        self->states[index] = NULL;
    }
}

static void release_states(job *self) {
    for (size_t i = 0; self->states && i < lo_method_count; i++) {
        release_state(self, i);
    }
    lo_free(self->states);
    self->states = NULL;
}

static lightsout_status run_sure_method(schedule *plan, job *self) {
    release_states(self);
    lightsout_status status = self->sure->search(self->part);
    lo_lap(plan->search->timings, self->sure->name, self->estimate,
           lo_part_cost_is_proven(self->part));
    if (status == LIGHTSOUT_OK && !lo_part_is_settled(self->part)) {
        self->spent |= bit_of(self->sure);
        choose_sure_method(self);
        plan->alive = true;
    }
    return status;
}

static lightsout_status run_attempt(schedule *plan, job *self, const lo_method *method) {
    if (!self->states && !(self->states = lo_alloc(lo_method_count, sizeof *self->states))) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    size_t index = (size_t)(method - lo_methods);
    lo_attempt attempt = {.control = plan->search->control,
                          .round = plan->round,
                          .allowance = plan->allowance,
                          .until = lo_now() + plan->allowance,
                          .state = self->states[index],
                          .find_cheapest = lo_find_cheapest};
    lo_search_publish(plan->search);
    bool was_proven = lo_part_cost_is_proven(self->part);
    lightsout_status status = method->attempt(self->part, &attempt);
    lo_lap(plan->search->timings, method->name, 0,
           self->part->proven || was_proven != lo_part_cost_is_proven(self->part));
    self->states[index] = attempt.state;
    if (attempt.hopeless) {
        self->spent |= bit_of(method);
        release_state(self, index);
    }
    plan->alive = plan->alive || !attempt.hopeless;
    LO_TRY(status == LIGHTSOUT_ERROR_LIMIT ? LIGHTSOUT_OK : status);
    return lo_search_save_when_due(plan->search);
}

static bool wants_attempt(const job *self, const lo_method *method) {
    const lo_search *search = self->part->search;
    return method->attempt && !search->sure_only && suits(self, method) &&
           !(method->only_improves && self->estimate < PATIENCE * LAST_WARM_UP &&
             ends_in_time(search->control, self->estimate));
}

static lightsout_status take_turn(schedule *plan, job *self) {
    LO_TRY(lo_should_stop(plan->search->control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK);
    for (size_t i = 0; i < lo_method_count && !lo_part_is_settled(self->part); i++) {
        const lo_method *method = &lo_methods[i];
        if (method == self->sure && is_due(plan, self)) {
            LO_TRY(run_sure_method(plan, self));
        } else if (wants_attempt(self, method)) {
            LO_TRY(run_attempt(plan, self, method));
        }
    }
    if (lo_part_is_settled(self->part)) {
        release_states(self);
    }
    return LIGHTSOUT_OK;
}

static int quickest_first(const void *left, const void *right) {
    const job *first = left;
    const job *second = right;
    if (first->estimate != second->estimate) {
        return first->estimate < second->estimate ? -1 : 1;
    }
    return (first->part > second->part) - (first->part < second->part);
}

static lightsout_status run_rounds(lo_search *search, job *jobs) {
    double began = lo_now();
    schedule plan = {.search = search, .allowance = FIRST_ALLOWANCE, .alive = true};
    plan.run_seconds = search->control->deadline - began;
    plan.head_start_end = began + at_most(plan.run_seconds / 2, LONGEST_HEAD_START);
    for (size_t i = 0; i < search->part_count; i++) {
        jobs[i].part = &search->parts[i];
        choose_sure_method(&jobs[i]);
        search->estimate += jobs[i].estimate;
    }
    plan.alive = search->budget == 0 || search->estimate <= search->budget;
    qsort(jobs, search->part_count, sizeof *jobs, quickest_first);
    lo_lap(search->timings, "split", 0, false);
    /* A bound past the barred price shows that no solution keeps within the limits. */
    uint64_t barred = search->tariff.barred ? search->tariff.barred : UINT64_MAX;
    for (; plan.alive && search->bound < barred; plan.round++) {
        plan.alive = false;
        for (size_t i = 0; i < search->part_count; i++) {
            LO_TRY(lo_part_is_settled(jobs[i].part) ? LIGHTSOUT_OK : take_turn(&plan, &jobs[i]));
        }
        plan.allowance = at_most(plan.allowance * 2, LAST_ALLOWANCE);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_search_outcome(const lo_search *search, lightsout_status status) {
    if (status == LIGHTSOUT_ERROR_MEMORY) {
        return lo_out_of_memory(search->control->error);
    }
    return status == LIGHTSOUT_STOPPED ? LIGHTSOUT_OK : status;
}

lightsout_status lo_search_parts(lo_search *search, const lo_split *split) {
    job *jobs = lo_alloc(split->count, sizeof *jobs);
    lightsout_status status = lo_search_attach(search, split->parts, split->count);
    if (status == LIGHTSOUT_OK) {
        status = jobs ? run_rounds(search, jobs) : LIGHTSOUT_ERROR_MEMORY;
    }
    for (size_t i = 0; jobs && i < split->count; i++) {
        release_states(&jobs[i]);
    }
    lo_search_detach(search);
    lo_free(jobs);
    return lo_search_outcome(search, status);
}

lightsout_status lo_try_shortcuts(lo_search *search) {
    search->lower_bound = 0;
    search->proven = false;
    for (size_t i = 0; i < lo_method_count && !search->proven && !forced_method(search); i++) {
        LO_TRY(lo_methods[i].shortcut ? lo_methods[i].shortcut(search) : LIGHTSOUT_OK);
        lo_lap(search->proven ? search->timings : NULL, lo_methods[i].name, 0, true);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_find_cheapest(lo_search *search) {
    lo_split split = {0};
    lightsout_status status = lo_try_shortcuts(search);
    if (status == LIGHTSOUT_OK && !search->proven) {
        status =
            lo_split_span(search->kernel, search->solution, search->costs, search->control, &split);
        status = status == LIGHTSOUT_OK ? lo_search_parts(search, &split) : status;
    }
    lo_split_release(&split);
    return lo_search_outcome(search, status);
}
