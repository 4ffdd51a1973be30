/* The hardest board. Where quiet patterns are few, an exact search over them finds it. Where boards
 * are few, each is solved. Otherwise hill climbing finds a hard one, and averaging gives a bound.
 * Whichever way a board was found, the solver proves what it needs. */
#include "base/error.h"
#include "generate/boards.h"
#include "generate/ceiling.h"
#include "generate/climb.h"
#include "generate/hardest/descent.h"
#include "search/split.h"
#include "solve/stages.h"

enum { FEW_SOLVES = 1 << 12, MOST_SOLVES = 1 << 22, BOARDS_PER_POLL = 1 << 16, FIRST_STEPS = 16 };
/* The exact search has this much of the time, and less where solving each board is a way too. */
static const double DESCENT_SHARE = 0.8;
static const double RIVALLED_SHARE = 0.05;

typedef struct {
    lo_call *call;
    lo_rules rules;
    int32_t *counts;
    lo_boards *boards;       /* or NULL */
    lightsout_puzzle *board; /* the hardest so far */
    lo_hardness hardness;
} quest;

static bool is_open(const quest *self) {
    return self->hardness.reached < self->hardness.bound;
}

static void lower_bound_to(quest *self, uint64_t bound) {
    self->hardness.bound = bound < self->hardness.bound ? bound : self->hardness.bound;
}

/* The board last laid is proven to need `cost`. */
static void offer(quest *self, uint64_t cost) {
    if (cost > self->hardness.reached) {
        self->hardness.reached = cost;
        lo_vector_assign(&self->board->layers[LIGHTSOUT_START],
                         &self->rules.puzzle->layers[LIGHTSOUT_START]);
    }
}

static lightsout_status solve_and_offer(quest *self, uint64_t *cost) {
    lightsout_result *result = NULL;
    LO_TRY(lo_rules_solve(&self->rules, self->call, &result));
    *cost = result->outcome == LIGHTSOUT_OPTIMAL ? result->cost : 0;
    lightsout_result_free(result);
    offer(self, *cost);
    return LIGHTSOUT_OK;
}

/* A button that no quiet pattern touches simply gets its dearest count. */
static uint64_t press_loners(quest *self, const lo_split *split) {
    const lo_rules *rules = &self->rules;
    for (size_t move = 0; move < rules->move_count; move++) {
        self->counts[rules->buttons[move]] = (int32_t)lo_move_most(rules, move);
    }
    for (const lo_part *part = split->parts; part < split->parts + split->count; part++) {
        for (size_t i = 0; i < part->length; i++) {
            self->counts[part->buttons[i]] = 0;
        }
    }
    uint64_t cost = 0;
    for (size_t move = 0; move < rules->move_count; move++) {
        cost += (uint64_t)self->counts[rules->buttons[move]] * lo_move_cost(rules, move);
    }
    return cost;
}

static lightsout_status descend_parts(quest *self, const lo_split *split, lo_tariff tariff) {
    uint64_t loners = press_loners(self, split);
    lo_hardness total = {loners, loners};
    lo_control share;
    lo_control_share(&share, &self->call->control, self->boards ? RIVALLED_SHARE : DESCENT_SHARE);
    for (lo_part *part = split->parts; part < split->parts + split->count; part++) {
        lo_hardness hardness;
        lightsout_status status = lo_harden_part(
            part, &(lo_prices){.costs = part->costs, .tariff = tariff}, &share, &hardness);
        if (status == LIGHTSOUT_ERROR_MEMORY) {
            return status;
        }
        total.reached += hardness.reached;
        if (__builtin_add_overflow(total.bound, hardness.bound, &total.bound)) {
            total.bound = UINT64_MAX;
        }
        for (size_t i = 0; i < part->length; i++) {
            self->counts[part->buttons[i]] = (int32_t)lo_vector_get(&part->offset, i);
        }
    }
    lower_bound_to(self, total.bound);
    lo_rules_lay(&self->rules, self->counts, 0);
    uint64_t cost = 0;
    LO_TRY(solve_and_offer(self, &cost));
    return cost == total.reached ? LIGHTSOUT_OK : lo_failed_check(self->call->control.error);
}

/* The exact search needs every list of counts to be a way to play. */
static bool has_free_counts(const lightsout_puzzle *puzzle) {
    for (size_t button = 0; button < lo_min(puzzle->range_count + 1, puzzle->buttons); button++) {
        lo_press_range range = lo_range_of(puzzle, button);
        if (range.limited &&
            range.most < (range.both_ways ? puzzle->states / 2 : puzzle->states - 1)) {
            return false;
        }
    }
    return !lo_is_mixed(puzzle) && puzzle->rule == LIGHTSOUT_ANY_ORDER;
}

static lightsout_status search_patterns(quest *self) {
    const lightsout_puzzle *puzzle = self->rules.puzzle;
    lo_control *control = &self->call->control;
    lo_system *system = NULL;
    const lo_span *kernel = NULL;
    LO_TRY(lo_call_system(self->call, puzzle, &system));
    LO_TRY(lo_system_kernel(system, control, &kernel));
    lo_tariff tariff;
    uint32_t *entries = NULL;
    lo_vector zero = {0};
    lo_split split = {0};
    lightsout_status status = lo_tariff_init(&tariff, puzzle, &entries, control->error);
    if (status == LIGHTSOUT_OK) {
        status =
            lo_vector_init(&zero, puzzle->buttons, puzzle->states)
                ? lo_split_span(kernel, &zero, entries ? entries : puzzle->costs, control, &split)
                : LIGHTSOUT_ERROR_MEMORY;
    }
    status = status == LIGHTSOUT_OK ? descend_parts(self, &split, tariff) : status;
    lo_split_release(&split);
    lo_vector_release(&zero);
    lo_free(entries);
    return status;
}

static lightsout_status solve_each_board(quest *self) {
    lo_control *control = &self->call->control;
    uint64_t count = lo_boards_count(self->boards);
    for (uint64_t index = 0; index < count && is_open(self); index++) {
        bool may_be_harder =
            lo_boards_may_cost(self->boards, index, self->hardness.reached + 1, UINT64_MAX);
        if (may_be_harder || index % BOARDS_PER_POLL == 0) {
            lo_report(control, (double)index / (double)count);
            LO_TRY(lo_should_stop(control) ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK);
        }
        for (unsigned end = 0; may_be_harder && end < lo_boards_endings(&self->rules); end++) {
            uint64_t cost = 0;
            lo_boards_lay(self->boards, &self->rules, index, end, self->counts);
            LO_TRY(solve_and_offer(self, &cost));
        }
    }
    lower_bound_to(self, self->hardness.reached);
    return LIGHTSOUT_OK;
}

static lightsout_status climb_to_bound(quest *self, uint64_t steps) {
    lo_climb *climb = lo_climb_new(&self->rules, 0);
    lightsout_status status = climb ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY;
    for (; status == LIGHTSOUT_OK && is_open(self) && steps > 0; steps--) {
        uint64_t cost = 0;
        lo_report(&self->call->control, 0);
        status = lo_should_stop(&self->call->control)
                     ? LIGHTSOUT_STOPPED
                     : lo_climb_step(climb, &self->rules, self->call, self->hardness.bound, &cost);
        offer(self, status == LIGHTSOUT_OK && cost != UINT64_MAX ? cost : 0);
    }
    lo_climb_free(climb);
    return status;
}

static lightsout_status pursue(quest *self) {
    uint64_t ceiling = 0;
    LO_TRY(lo_par_ceiling(&self->rules, self->call, &ceiling));
    lower_bound_to(self, ceiling);
    LO_TRY(lo_boards_new(&self->rules, self->call, MOST_SOLVES, &self->boards));
    if (self->boards && lo_boards_work(self->boards) <= FEW_SOLVES) {
        return solve_each_board(self);
    }
    /* These few steps give an interrupted search something to show. */
    LO_TRY(climb_to_bound(self, FIRST_STEPS));
    if (is_open(self) && has_free_counts(self->rules.puzzle)) {
        LO_TRY(search_patterns(self));
    }
    return self->boards ? solve_each_board(self) : climb_to_bound(self, UINT64_MAX);
}

static lightsout_status set_out(quest *self, const lightsout_puzzle *puzzle) {
    lightsout_error *error = self->call->control.error;
    LO_TRY(lo_rules_init(&self->rules, puzzle, NULL, error));
    if (!(self->counts = lo_alloc(puzzle->buttons, sizeof *self->counts))) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    lo_rules_lay(&self->rules, self->counts, 0);
    self->hardness.bound = self->rules.dearest;
    LO_TRY(lightsout_puzzle_copy(self->rules.puzzle, &self->board, error));
    lightsout_status status = pursue(self);
    if (status != LIGHTSOUT_STOPPED) {
        LO_TRY(status);
    }
    return self->hardness.reached <= self->hardness.bound ? LIGHTSOUT_OK : lo_failed_check(error);
}

lightsout_status lightsout_find_hardest(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                        lightsout_puzzle **board, uint64_t *bound,
                                        lightsout_error *error) {
    *board = NULL;
    lo_call call;
    lo_call_begin(&call, solver, error);
    quest self = {.call = &call};
    lightsout_status status = set_out(&self, puzzle);
    if (status == LIGHTSOUT_OK) {
        lightsout_puzzle_set_par(self.board, (int64_t)self.hardness.reached);
        *board = self.board;
        *bound = self.hardness.bound;
    } else {
        lightsout_puzzle_free(self.board);
    }
    lo_boards_free(self.boards);
    lo_rules_release(&self.rules);
    lo_free(self.counts);
    return lo_call_end(&call, status == LIGHTSOUT_ERROR_MEMORY ? lo_out_of_memory(error) : status);
}
