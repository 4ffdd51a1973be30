/* Groups share no light, so their costs and bounds add up. Each keeps its buttons in order, so the
 * first cheapest solutions of the groups make the first cheapest solution of the whole. */
#include "solve/groups.h"

#include "algebra/ring.h"
#include "base/error.h"
#include "base/memory.h"
#include "reduce/islands.h"
#include "search/cheapest.h"

#include <math.h>

enum { LEAST_KERNEL_VALUES = 1 << 25 };

static const double FIRST_TURN_SECONDS = 1;

typedef struct {
    uint64_t bound;
    bool proven;
} standing;

typedef struct {
    lo_search *whole;
    lo_islands islands;
    standing *standings;
    size_t open; /* groups not proven */
    uint64_t cost;
} grouped_search;

bool lo_groups_may_help(const lo_search *search, const lo_system *system) {
    const lightsout_puzzle *puzzle = search->puzzle;
    if (search->journal || puzzle->same || puzzle->kind == LO_ROWCOL_GRID || lo_is_plain(puzzle)) {
        return false;
    }
    lo_factors factors = lo_factorize(puzzle->states);
    uint64_t patterns = 0;
    for (size_t i = 0; i < factors.count; i++) {
        patterns += lo_system_powers(system, factors.primes[i]).kernel;
    }
    return patterns * puzzle->buttons >= LEAST_KERNEL_VALUES;
}

static lightsout_status reduce_and_search(lo_search *search) {
    lo_system *system = NULL;
    LO_TRY(lo_system_new(search->puzzle, search->control, &system));
    lightsout_status status = lo_system_kernel(system, search->control, &search->kernel);
    status = status == LIGHTSOUT_OK ? lo_find_cheapest(search) : status;
    lo_system_free(system);
    return status;
}

static lightsout_status improve(grouped_search *self, size_t group, const lightsout_puzzle *puzzle,
                                lo_vector *counts) {
    lo_search *whole = self->whole;
    lo_control *control = whole->control;
    standing *known = &self->standings[group];
    const uint32_t *buttons = self->islands.buttons + self->islands.starts[group];
    for (size_t i = 0; i < counts->length; i++) {
        lo_vector_set(counts, i, lo_vector_get(whole->solution, buttons[i]));
    }
    control->cost = lo_vector_cost(counts, puzzle->costs);
    control->lower_bound = known->bound;
    control->other_cost = self->cost - control->cost;
    control->other_bound = whole->lower_bound - known->bound;
    lo_search search = {
        .puzzle = puzzle, .costs = puzzle->costs, .control = control, .solution = counts};
    LO_TRY(reduce_and_search(&search));
    for (size_t i = 0; i < counts->length; i++) {
        lo_vector_set(whole->solution, buttons[i], lo_vector_get(counts, i));
    }
    uint64_t cost = lo_vector_cost(counts, puzzle->costs);
    uint64_t bound = search.proven ? cost : search.lower_bound;
    *known = (standing){bound > known->bound ? bound : known->bound, search.proven};
    self->cost = control->other_cost + cost;
    whole->lower_bound = control->other_bound + known->bound;
    self->open -= search.proven;
    return LIGHTSOUT_OK;
}

static lightsout_status take_turn(grouped_search *self, size_t group) {
    lightsout_error *error = self->whole->control->error;
    lightsout_puzzle *puzzle = NULL;
    lo_vector counts = {0};
    lightsout_status status =
        lo_islands_puzzle(&self->islands, group, self->whole->solution, &puzzle, error);
    if (status == LIGHTSOUT_OK) {
        status = lo_vector_init(&counts, puzzle->buttons, puzzle->states)
                     ? improve(self, group, puzzle, &counts)
                     : lo_out_of_memory(error);
    }
    lo_vector_release(&counts);
    lightsout_puzzle_free(puzzle);
    /* The group then keeps the counts that it had. */
    return status == LIGHTSOUT_STOPPED || status == LIGHTSOUT_ERROR_LIMIT ? LIGHTSOUT_OK : status;
}

/* Each open group gets an equal share of the time left, so a hard one starves no other. */
static lightsout_status take_turns(grouped_search *self, double longest_turn) {
    lo_control *control = self->whole->control;
    double deadline = control->deadline;
    size_t waiting = self->open;
    for (size_t group = 0; waiting > 0 && !lo_should_stop(control); group++) {
        if (!self->standings[group].proven) {
            double now = lo_now();
            double share = (deadline - now) / (double)waiting--;
            control->deadline = now + (share < longest_turn ? share : longest_turn);
            lightsout_status status = take_turn(self, group);
            control->deadline = deadline;
            LO_TRY(status);
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status search_all(grouped_search *self) {
    lo_search *whole = self->whole;
    self->open = self->islands.group_count;
    self->standings = lo_alloc(self->open, sizeof *self->standings);
    if (!self->standings) {
        return lo_out_of_memory(whole->control->error);
    }
    self->cost = lo_vector_cost(whole->solution, whole->costs);
    whole->lower_bound = 0;
    LO_TRY(take_turns(self, FIRST_TURN_SECONDS));
    LO_TRY(take_turns(self, HUGE_VAL));
    whole->proven = self->open == 0;
    return LIGHTSOUT_OK;
}

lightsout_status lo_search_groups(lo_search *search, size_t group_size, bool *searched) {
    lo_control *control = search->control;
    grouped_search self = {.whole = search};
    lightsout_status status = lo_islands_init(&self.islands, search->puzzle, group_size, control);
    *searched = status != LIGHTSOUT_OK ||
                2 * self.islands.largest_group <= self.islands.starts[self.islands.group_count];
    if (status == LIGHTSOUT_OK && *searched) {
        status = search_all(&self);
    }
    control->other_cost = control->other_bound = control->lower_bound = 0;
    control->cost = UINT64_MAX;
    lo_free(self.standings);
    lo_islands_release(&self.islands);
    return status == LIGHTSOUT_STOPPED ? LIGHTSOUT_OK : status;
}
