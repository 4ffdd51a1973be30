#include "search/lattice/joint.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/lattice/backtrack.h"
#include "search/lattice/enumerate.h"

#include <string.h>

static const double FIRST_ALLOWANCE = 1e-4;
/* With up to so many buttons the enumeration nearly always wins, and gets so many allowances. */
enum { FEW_BUTTONS = 32, FAVOUR = 256 };
/* Among more solutions, backtracking is only good for finding one. */
static const double BEYOND_HOPE = 1e15;

typedef struct {
    lo_lattice_problem problem;
    bool no_lattice; /* the enumeration has given up */
} joint_part;

typedef struct {
    lo_lattice_problem *whole;
    lo_control *control;
    lo_timings *timings;
    uint32_t *buttons; /* part by part */
    joint_part *parts;
    size_t part_count;
    bool alive;      /* another round could do more */
    bool impossible; /* some part has no solution */
} joint_search;

static uint32_t leader_of(uint32_t *leaders, uint32_t button) {
    while (leaders[button] != button) {
        button = leaders[button] = leaders[leaders[button]];
    }
    return button;
}

/* Joins the buttons that a generator links. A part's leader is its first button. */
static lightsout_status link_buttons(joint_search *self, const lo_count_coset *coset,
                                     uint32_t *leaders) {
    size_t length = self->whole->length;
    for (uint32_t pivot = 0; pivot < length; pivot++) {
        const lo_vector *generator = coset->columns[pivot].generator;
        LO_TRY(generator && lo_should_stop(self->control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK);
        for (uint32_t button = pivot + 1; generator && button < length; button++) {
            if (lo_column_value(&coset->columns[button], generator) != 0) {
                uint32_t ours = leader_of(leaders, pivot);
                uint32_t theirs = leader_of(leaders, button);
                leaders[lo_max(ours, theirs)] = (uint32_t)lo_min(ours, theirs);
            }
        }
    }
    return LIGHTSOUT_OK;
}

/* Turns each button's leader into the number of its part. */
static size_t number_parts(uint32_t *leaders, size_t length) {
    uint32_t count = 0;
    for (size_t button = 0; button < length; button++) {
        leaders[button] = leaders[button] == button ? count++ : leaders[leaders[button]];
    }
    return count;
}

static void fill_parts(joint_search *self, const uint32_t *numbers) {
    const lo_lattice_problem *whole = self->whole;
    for (size_t button = 0; button < whole->length; button++) {
        self->parts[numbers[button]].problem.length++;
    }
    const uint32_t *next = self->buttons;
    for (joint_part *part = self->parts; part < self->parts + self->part_count; part++) {
        size_t length = part->problem.length;
        part->problem = *whole;
        part->problem.buttons = next;
        part->problem.length = 0;
        part->problem.best_cost = 0;
        next += length;
    }
    for (uint32_t button = 0; button < whole->length; button++) {
        lo_lattice_problem *problem = &self->parts[numbers[button]].problem;
        self->buttons[(size_t)(problem->buttons - self->buttons) + problem->length++] = button;
        const lo_count_range *range = &whole->ranges[button];
        int64_t presses = whole->found ? lo_magnitude(whole->best[button]) : range->most;
        bool fits = presses <= (whole->best_cost - problem->best_cost) / range->cost;
        problem->best_cost = fits ? problem->best_cost + presses * range->cost : whole->best_cost;
    }
}

static lightsout_status split(joint_search *self, uint32_t *leaders) {
    const lo_lattice_problem *whole = self->whole;
    for (uint32_t button = 0; button < whole->length; button++) {
        leaders[button] = button;
    }
    for (size_t i = 0; i < whole->coset_count; i++) {
        LO_TRY(link_buttons(self, &whole->cosets[i], leaders));
    }
    size_t count = number_parts(leaders, whole->length);
    if (!(self->parts = lo_alloc(count, sizeof *self->parts))) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    self->part_count = count;
    fill_parts(self, leaders);
    lo_lap(self->timings, "split", 0, false);
    return LIGHTSOUT_OK;
}

static lightsout_status run_method(joint_search *self, joint_part *part, bool lattice,
                                   double allowance) {
    const char *name = lattice ? "lattice" : "backtrack";
    const char *forced = self->control->settings->tuning.method;
    if (forced && strcmp(forced, name) != 0) {
        return LIGHTSOUT_OK;
    }
    lo_attempt attempt = {.control = self->control, .until = lo_now() + allowance};
    lightsout_status status =
        (lattice ? lo_enumerate_lattice : lo_backtrack)(&part->problem, &attempt);
    lo_lap(self->timings, name, 0, lo_lattice_cost_is_proven(&part->problem));
    part->no_lattice = part->no_lattice || attempt.hopeless;
    self->alive = self->alive || (status == LIGHTSOUT_ERROR_LIMIT && !attempt.hopeless);
    return status == LIGHTSOUT_ERROR_LIMIT ? LIGHTSOUT_OK : status;
}

static lightsout_status take_turn(joint_search *self, joint_part *part, double allowance) {
    lo_lattice_problem *problem = &part->problem;
    if (allowance == FIRST_ALLOWANCE && !lo_offer_greedy_counts(problem)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    if (!lo_lattice_is_settled(problem) &&
        (allowance < 1 || !problem->found || lo_backtrack_size(problem) < BEYOND_HOPE)) {
        LO_TRY(run_method(self, part, false, allowance));
    }
    if (!lo_lattice_is_settled(problem) && !part->no_lattice) {
        double favour = problem->length <= FEW_BUTTONS ? FAVOUR : 4;
        LO_TRY(run_method(self, part, true, favour * allowance));
    }
    self->impossible = problem->proven && !problem->found;
    return LIGHTSOUT_OK;
}

/* Sums stop just past the dearest solution that the whole may have. */
static void gather(const joint_search *self, lo_lattice_problem *whole) {
    int64_t too_dear = whole->best_cost + 1;
    int64_t cost = 0;
    int64_t bound = 0;
    bool proven = true;
    for (const joint_part *part = self->parts; part < self->parts + self->part_count; part++) {
        cost += part->problem.found ? part->problem.best_cost : too_dear;
        bound += part->problem.proven ? part->problem.best_cost : part->problem.lower_bound;
        cost = cost < too_dear ? cost : too_dear;
        bound = bound < too_dear ? bound : too_dear;
        proven = proven && part->problem.proven;
    }
    whole->found = cost < too_dear;
    whole->best_cost = whole->found ? cost : whole->best_cost;
    whole->lower_bound = bound < too_dear ? bound : whole->best_cost;
    whole->proven = proven || self->impossible || bound == too_dear;
}

static lightsout_status run_rounds(joint_search *self) {
    double allowance = FIRST_ALLOWANCE;
    do {
        self->alive = false;
        for (size_t i = 0; i < self->part_count && !self->impossible; i++) {
            LO_TRY(lo_should_stop(self->control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK);
            LO_TRY(take_turn(self, &self->parts[i], allowance));
        }
        lo_lattice_problem so_far = *self->whole;
        gather(self, &so_far);
        self->control->cost = so_far.found ? (uint64_t)so_far.best_cost : UINT64_MAX;
        self->control->lower_bound = (uint64_t)so_far.lower_bound;
        allowance *= 4;
    } while (self->alive && !self->impossible);
    return LIGHTSOUT_OK;
}

lightsout_status lo_search_jointly(lo_lattice_problem *whole, lo_control *control,
                                   lo_timings *timings) {
    joint_search self = {.whole = whole,
                         .control = control,
                         .timings = timings,
                         .buttons = lo_alloc(whole->length, sizeof *self.buttons)};
    uint32_t *leaders = lo_alloc(whole->length, sizeof *leaders);
    lightsout_status status =
        self.buttons && leaders ? split(&self, leaders) : LIGHTSOUT_ERROR_MEMORY;
    if (status == LIGHTSOUT_OK) {
        status = run_rounds(&self);
        gather(&self, whole);
    }
    lo_free(leaders);
    lo_free(self.buttons);
    lo_free(self.parts);
    return status == LIGHTSOUT_STOPPED ? LIGHTSOUT_OK : status;
}
