/* Any other solution differs from the given one by a multiple of some first generator, and by any
 * of the later ones. Each choice of that multiple is a coset, and an ordinary search. The small
 * cosets come first, so the big ones only have to be shown no cheaper. They take turns, in slices
 * of time that grow, so that a search cut short still has a good answer and a bound. */
#include "search/others.h"

#include "base/error.h"
#include "search/scheduler.h"
#include "search/span/members.h"

static const double FIRST_SLICE = 0.01;
static const double SLICE_GROWTH = 8;
static const double LONGEST_SLICE = 1e9;

typedef struct {
    size_t generator;
    unsigned times;
    uint64_t bound;
    bool proven;
} other_coset;

typedef struct {
    lo_search *search;
    lo_vector given;
    lo_vector trial;
    other_coset *cosets; /* where the given solution is 0, in the order of the tie rule */
    size_t count;
    const other_coset *winner; /* or NULL */
    uint64_t cost;             /* the winner's */
} contest;

static bool list_other_cosets(contest *self) {
    const lo_span *kernel = self->search->kernel;
    size_t count = 0;
    for (size_t j = 0; j < kernel->count; j++) {
        count += kernel->orders[j] - 1;
    }
    self->cosets = lo_alloc(count, sizeof *self->cosets);
    for (size_t j = kernel->count; self->cosets && j-- > 0;) {
        for (unsigned times = 1; times < kernel->orders[j]; times++) {
            self->cosets[self->count++] = (other_coset){j, times, self->search->lower_bound, false};
        }
    }
    return self->cosets != NULL;
}

/* A coset is out of the contest once it is known to cost this much. */
static uint64_t losing_cost(const contest *self, const other_coset *coset) {
    if (!self->winner) {
        return self->search->enough;
    }
    return self->cost + (coset <= self->winner && !self->search->any_tie);
}

static bool is_decided(const contest *self, const other_coset *coset) {
    return coset->proven || coset->bound >= losing_cost(self, coset);
}

static lightsout_status take_slice(contest *self, other_coset *coset, double seconds) {
    const lo_search *whole = self->search;
    lo_span later = lo_span_slice(whole->kernel, coset->generator + 1, whole->kernel->count);
    lo_vector_assign(&self->trial, coset == self->winner ? whole->solution : &self->given);
    if (coset != self->winner) {
        lo_vector_add(&self->trial, &whole->kernel->generators[coset->generator], coset->times);
    }
    lo_control slice;
    lo_control_share(&slice, whole->control, 1);
    double end = lo_now() + seconds;
    slice.deadline = end < slice.deadline ? end : slice.deadline;
    lo_search search = {.costs = whole->costs,
                        .tariff = whole->tariff,
                        .any_tie = whole->any_tie,
                        .grid_width = whole->grid_width,
                        .enough = losing_cost(self, coset),
                        .kernel = &later,
                        .control = &slice,
                        .solution = &self->trial};
    LO_TRY(lo_find_cheapest(&search));
    uint64_t cost = lo_search_cost(&search, &self->trial, search.costs);
    coset->proven = search.proven;
    coset->bound = search.lower_bound > coset->bound ? search.lower_bound : coset->bound;
    if (cost < search.enough) {
        lo_vector_assign(whole->solution, &self->trial);
        self->winner = coset;
        self->cost = cost;
    }
    return LIGHTSOUT_OK;
}

static lightsout_status hold_contest(contest *self) {
    lo_search *search = self->search;
    double seconds = FIRST_SLICE;
    for (search->proven = false; !search->proven; seconds *= SLICE_GROWTH) {
        for (other_coset *coset = self->cosets; coset < self->cosets + self->count; coset++) {
            if (!is_decided(self, coset)) {
                LO_TRY(take_slice(self, coset, seconds));
                LO_TRY(lo_should_stop(search->control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK);
            }
        }
        size_t decided = 0;
        while (decided < self->count && is_decided(self, &self->cosets[decided])) {
            decided++;
        }
        search->proven = decided == self->count;
        /* With no time limit, a coset that no method can finish would come round for ever. */
        LO_TRY(search->proven || seconds < LONGEST_SLICE ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_find_cheapest_other(lo_search *search, uint64_t *cost) {
    contest self = {.search = search, .cost = UINT64_MAX};
    bool ready = list_other_cosets(&self) && lo_vector_clone(&self.given, search->solution) &&
                 lo_vector_clone(&self.trial, search->solution);
    lightsout_status status = ready ? hold_contest(&self) : LIGHTSOUT_ERROR_MEMORY;
    search->lower_bound = *cost = self.cost;
    for (size_t i = 0; i < self.count; i++) {
        uint64_t bound = self.cosets[i].bound;
        search->lower_bound = bound < search->lower_bound ? bound : search->lower_bound;
    }
    lo_vector_release(&self.given);
    lo_vector_release(&self.trial);
    lo_free(self.cosets);
    return lo_search_outcome(search, status);
}
