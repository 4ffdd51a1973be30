#include "search/lattice/lattice.h"

#include "search/lattice/enumerate.h"

/* With fewer states, or more buttons, the relaxation says too little to be worth its time.
 * Under a tariff it has a better chance, since the other methods are slower there. */
enum { FEWEST_STATES = 8, MOST_BUTTONS = 40, MANY_STATES = 32 };

/* The part as a problem with one coset. */
typedef struct {
    lo_lattice_problem problem;
    lo_count_coset coset;
    uint32_t buttons[MOST_BUTTONS];
    lo_count_range ranges[MOST_BUTTONS];
    lo_coset_column columns[MOST_BUTTONS];
    int64_t best[MOST_BUTTONS];
} translation;

static lo_count_range range_in(const lo_part *part, size_t i) {
    uint32_t entry = part->costs ? part->costs[i] : 1;
    lo_press_range presses = {.both_ways = entry >> LO_BOTH_WAYS_BIT,
                              .limited = part->search->tariff.barred != 0,
                              .most = (uint8_t)(entry >> LO_COST_BITS)};
    return lo_count_range_of(presses, part->offset.states, lo_unit_cost(entry));
}

static void translate(const lo_part *part, translation *self) {
    *self = (translation){.coset = {part->offset, self->columns},
                          .problem = {.length = part->length,
                                      .buttons = self->buttons,
                                      .ranges = self->ranges,
                                      .cosets = &self->coset,
                                      .coset_count = 1,
                                      .any_tie = part->search->any_tie,
                                      .best = self->best}};
    int64_t counts[MOST_BUTTONS];
    for (uint32_t i = 0; i < part->length; i++) {
        lo_count_range range = self->ranges[i] = range_in(part, i);
        self->buttons[i] = i;
        self->columns[i] = (lo_coset_column){.index = i, .step = part->offset.states};
        self->problem.best_cost += range.most * range.cost;
        int64_t count = lo_vector_get(&part->best, i);
        counts[i] = count > range.most ? count - part->offset.states : count;
    }
    lo_coset_set_kernel(&self->coset, &part->kernel);
    lo_lattice_offer(&self->problem, counts);
    uint64_t most = (uint64_t)self->problem.best_cost;
    self->problem.lower_bound = (int64_t)(part->lower_bound < most ? part->lower_bound : most);
}

static bool report(lo_part *part, const lo_lattice_problem *problem) {
    lo_vector counts;
    if (!lo_vector_init(&counts, part->length, part->offset.states)) {
        return false;
    }
    if (problem->found) {
        for (size_t i = 0; i < part->length; i++) {
            lo_vector_set(&counts, i, (unsigned)lo_residue(problem->best[i], counts.states));
        }
        lo_part_offer(part, &counts);
    }
    lo_vector_release(&counts);
    /* Where every solution breaks a limit, it does not matter which is the cheapest. */
    lo_part_raise_bound(part, problem->proven && !problem->found ? part->search->tariff.barred
                                                                 : (uint64_t)problem->lower_bound);
    part->proven = problem->proven;
    return true;
}

lightsout_status lo_lattice_attempt(lo_part *part, lo_attempt *attempt) {
    unsigned states = part->offset.states;
    bool priced = part->search->tariff.barred != 0;
    bool forced = attempt->control->settings->tuning.method != NULL;
    bool enough_states = forced || states >= (priced ? FEWEST_STATES / 2 : FEWEST_STATES);
    if (part->search->flat || part->length > MOST_BUTTONS || !enough_states) {
        return lo_attempt_give_up(attempt);
    }
    if (priced || (states >= MANY_STATES && states >= 2 * part->length)) {
        lo_attempt_extend(attempt);
    }
    translation self;
    translate(part, &self);
    lightsout_status status = lo_enumerate_lattice(&self.problem, attempt);
    return report(part, &self.problem) ? status : LIGHTSOUT_ERROR_MEMORY;
}
