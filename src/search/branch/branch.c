/* Some press has to move each wrong light. So take the wrong light with the fewest moves left, and
 * make each of them in turn. A move that has had its turn is barred for the later ones, so no set
 * of presses is met twice. A pass offers every cheapest solution within a budget, and so either
 * ends the proof or raises the bound past that budget. */
#include "search/branch/branch.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/branch/board.h"
#include "search/run/units.h"

#include <math.h>
#include <string.h>

enum {
    MAX_WIDTH = 256, /* moves on one light */
    NEAR_PROOF = 3,  /* presses between the bound and the best */
    PROBE_NODES = 256,
    MAX_UNITS = 2048
};

typedef struct {
    lo_move_table table;
    lo_attempt *attempt;
    uint64_t cheapest_press;
    uint64_t stride; /* from one budget to the next */
    uint64_t budget;
    uint64_t own_bound;   /* without the other methods' help */
    unsigned commons;     /* the final states to try: more than one only under `same` */
    unsigned unit_depth;  /* a unit fixes the final state and so many moves */
    uint64_t done_budget; /* the pass that an earlier attempt left unfinished, and its units */
    bool done[MAX_UNITS];
} deepening;

typedef struct {
    const deepening *pass;
    lo_branch_board board;
    uint32_t *options; /* `widest` for each depth */
    uint64_t nodes_left;
    size_t unpolled;
} descent;

static lightsout_status spend(descent *self) {
    const lo_attempt *attempt = self->pass->attempt;
    if (self->nodes_left-- == 0) {
        return LIGHTSOUT_ERROR_LIMIT;
    }
    self->unpolled += self->board.wrong * self->pass->table.widest + 16;
    if (self->unpolled < 4096) {
        return LIGHTSOUT_OK;
    }
    self->unpolled = 0;
    return lo_should_stop(attempt->control) || !lo_attempt_affords(attempt, 0) ? LIGHTSOUT_STOPPED
                                                                               : LIGHTSOUT_OK;
}

/* Moves that do the most for their cost come first, and then later buttons, as the tie rule likes.
 */
static size_t list_options(const descent *self, uint32_t light, uint32_t *options) {
    const lo_move_table *table = &self->pass->table;
    const uint32_t *sizes = self->board.sizes;
    size_t count = 0;
    for (size_t m = table->starts[light]; m < table->starts[light + 1]; m++) {
        uint32_t move = table->moves[m].move;
        size_t place = count;
        for (; self->board.left[move] && place > 0 &&
               (uint64_t)sizes[move] * lo_press_cost(&table->prices, options[place - 1] / 2) >
                   (uint64_t)sizes[options[place - 1]] * lo_press_cost(&table->prices, move / 2);
             place--) {
            options[place] = options[place - 1];
        }
        if (self->board.left[move]) {
            options[place] = move;
            count++;
        }
    }
    return count;
}

/* The most that a solution from here may cost. Where counts only grow, it can tie with the best
 * only by coming before it; if nothing is cheaper, the buttons on which they agree so far are done.
 */
static uint64_t ceiling_of(descent *self, bool may_bar) {
    lo_part *part = self->pass->table.part;
    uint64_t best = lo_part_best_cost(part);
    if (best > self->pass->budget) {
        return self->pass->budget;
    }
    if (part->search->any_tie || part->search->tariff.two_way) {
        return best - (part->search->any_tie && best > 0);
    }
    lo_lock(&part->search->lock);
    best = lo_part_best_cost(part);
    const lo_vector *counts = &self->board.counts;
    bool earlier = lo_vector_compare(counts, &part->best) < 0;
    for (uint32_t button = 0; earlier && may_bar && part->lower_bound == best &&
                              lo_vector_get(counts, button) == lo_vector_get(&part->best, button);
         button++) {
        lo_limit_move(&self->board, 2 * button, 0);
    }
    lo_unlock(&part->search->lock);
    return best - (!earlier && best > 0);
}

static lightsout_status explore(descent *self, size_t depth, uint64_t cost, uint64_t unit);

static lightsout_status try_move(descent *self, uint32_t move, size_t depth, uint64_t cost,
                                 uint64_t unit) {
    lo_branch_board *board = &self->board;
    cost += lo_press_cost(&self->pass->table.prices, move / 2);
    if (cost > self->pass->budget) {
        return LIGHTSOUT_OK;
    }
    size_t changes = board->changes;
    lo_limit_move(board, move ^ 1, 0);
    lo_limit_move(board, move, board->left[move] - 1U);
    lo_make_move(board, move);
    lightsout_status status = explore(self, depth + 1, cost, unit);
    lo_make_move(board, move ^ 1);
    lo_restore_limits(board, changes);
    return status;
}

/* The digits of `unit` pick the one option to follow at each of the first depths. So the options
 * there must not depend on the best solution so far. */
static lightsout_status explore(descent *self, size_t depth, uint64_t cost, uint64_t unit) {
    const deepening *pass = self->pass;
    lo_branch_board *board = &self->board;
    if (board->wrong == 0) {
        lo_part_offer(pass->table.part, &board->counts);
        return LIGHTSOUT_OK;
    }
    bool inside_unit = depth >= pass->unit_depth;
    uint64_t ceiling = ceiling_of(self, inside_unit);
    if (cost >= ceiling) {
        return LIGHTSOUT_OK;
    }
    LO_TRY(spend(self));
    uint32_t light = 0;
    uint64_t enough = (inside_unit ? ceiling : pass->budget) - cost;
    if (lo_cost_to_go(board, enough, &light) > ceiling - cost) {
        return LIGHTSOUT_OK;
    }
    size_t width = pass->table.widest;
    uint32_t *options = self->options + depth * width;
    size_t count = list_options(self, light, options);
    for (size_t i = 0; i < count; i++) {
        if (inside_unit || i == unit % width) {
            LO_TRY(try_move(self, options[i], depth, cost, unit / width));
        }
        lo_limit_move(board, options[i], 0);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status descend(const deepening *pass, uint64_t unit, uint64_t most_nodes) {
    size_t room = (size_t)(pass->budget / pass->cheapest_press + 1) * pass->table.widest;
    descent self = {
        .pass = pass, .options = lo_alloc(room, sizeof *self.options), .nodes_left = most_nodes};
    bool made = lo_branch_board_init(&self.board, &pass->table, (unsigned)(unit % pass->commons));
    lightsout_status status =
        made && self.options ? explore(&self, 0, 0, unit / pass->commons) : LIGHTSOUT_ERROR_MEMORY;
    lo_branch_board_release(&self.board);
    lo_free(self.options);
    return status;
}

static lightsout_status run_unit(void *context, unsigned worker, uint64_t unit) {
    (void)worker;
    deepening *self = context;
    LO_TRY(self->done[unit] ? LIGHTSOUT_OK : descend(self, unit, UINT64_MAX));
    self->done[unit] = true;
    return LIGHTSOUT_OK;
}

/* A short pass runs as it is, and the next one then goes further. A longer one is cut into units.
 */
static lightsout_status run_pass(deepening *self) {
    lo_part *part = self->table.part;
    size_t limit = part->search->control->settings->tuning.list_limit;
    lightsout_status status = LIGHTSOUT_OK;
    self->unit_depth = 0;
    for (unsigned common = 0; status == LIGHTSOUT_OK && common < self->commons; common++) {
        status = descend(self, common,
                         limit ? limit : PROBE_NODES + 2 * (self->budget / self->cheapest_press));
    }
    if (status != LIGHTSOUT_ERROR_LIMIT) {
        self->stride += status == LIGHTSOUT_OK ? self->stride / 4 : 0;
        return status;
    }
    /* A unit that passed over ties is not done for a search that wants the first of them. */
    lo_stage stage = {.method = "branch",
                      .variant = 2 * self->budget + part->search->any_tie,
                      .unit_count = self->commons,
                      .workers = lo_workers_for(part, self->attempt->allowance),
                      .run = run_unit,
                      .context = self};
    for (; self->table.widest > 1 && stage.unit_count * self->table.widest <= MAX_UNITS;
         self->unit_depth++) {
        stage.unit_count *= self->table.widest;
    }
    if (self->done_budget != self->budget) {
        self->done_budget = self->budget;
        memset(self->done, 0, sizeof self->done);
    }
    return lo_part_run(part, &stage);
}

static lightsout_status start(deepening *self, lo_part *part) {
    LO_TRY(lo_move_table_init(&self->table, part));
    self->commons = self->table.wiring.buttons > part->length ? part->offset.states : 1;
    self->cheapest_press = UINT64_MAX;
    uint64_t all_presses = 0;
    for (size_t button = 0; button < part->length; button++) {
        uint64_t cost = lo_press_cost(&self->table.prices, button);
        all_presses += cost;
        self->cheapest_press = cost < self->cheapest_press ? cost : self->cheapest_press;
    }
    uint64_t half_press = all_presses / lo_max(2 * part->length, 1);
    self->stride = half_press > self->cheapest_press ? half_press : self->cheapest_press;
    uint64_t least = UINT64_MAX;
    for (unsigned common = 0; common < self->commons; common++) {
        lo_branch_board board;
        uint32_t light = 0;
        bool made = lo_branch_board_init(&board, &self->table, common);
        uint64_t bound = made ? lo_cost_to_go(&board, UINT64_MAX, &light) : 0;
        least = bound < least ? bound : least;
        lo_branch_board_release(&board);
        LO_TRY(made ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY);
    }
    self->own_bound = least;
    /* What is past a limit is never tried, and costs at least the barred price. */
    uint64_t barred = part->search->tariff.barred;
    lo_part_raise_bound(part, barred && barred < least ? barred : least);
    return LIGHTSOUT_OK;
}

static lightsout_status deepen(deepening *self, lo_part *part) {
    uint64_t barred = part->search->tariff.barred;
    while (!lo_part_is_settled(part)) {
        uint64_t best = lo_part_best_cost(part);
        uint64_t most = barred && barred <= best ? barred - 1 : best;
        self->budget = part->lower_bound + self->stride - 1;
        self->budget = self->budget < most ? self->budget : most;
        if (part->lower_bound > most || self->table.widest > MAX_WIDTH ||
            self->budget / self->cheapest_press > LO_MAX_PRESSES) {
            return lo_attempt_give_up(self->attempt);
        }
        LO_TRY(run_pass(self));
        self->own_bound = self->budget + 1;
        lo_part_raise_bound(part, self->own_bound);
        part->proven = lo_part_best_cost(part) <= self->budget && !part->search->any_tie;
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_branch_attempt(lo_part *part, lo_attempt *attempt) {
    if (!attempt->state) {
        double seconds = 3 * lo_wiring_seconds(part);
        /* On a plain board most steps of a solution cancel, and the bound sees none of those. */
        if (seconds == HUGE_VAL || part->search->flat || lo_is_plain(part->search->puzzle)) {
            return lo_attempt_give_up(attempt);
        }
        if (seconds > attempt->allowance) {
            return LIGHTSOUT_ERROR_LIMIT;
        }
        attempt->state = lo_alloc(1, sizeof(deepening));
        LO_TRY(attempt->state ? start(attempt->state, part) : LIGHTSOUT_ERROR_MEMORY);
    }
    deepening *self = attempt->state;
    self->attempt = attempt;
    /* On dense wiring the prices say little, and other methods soon pass them by far. */
    if (part->lower_bound > 2 * self->own_bound + NEAR_PROOF * self->cheapest_press) {
        return lo_attempt_give_up(attempt);
    }
    if (lo_part_best_cost(part) <= self->own_bound + NEAR_PROOF * self->cheapest_press) {
        lo_attempt_extend(attempt);
    }
    lightsout_status status = deepen(self, part);
    return status == LIGHTSOUT_STOPPED && !lo_should_stop(attempt->control) ? LIGHTSOUT_ERROR_LIMIT
                                                                            : status;
}

void lo_branch_free(void *state) {
    lo_move_table_release(&((deepening *)state)->table);
    lo_free(state);
}
