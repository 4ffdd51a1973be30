/* Looks for counts whose every solution costs at least a goal. It goes bunch by bunch, and chooses
 * how many buttons get each count. A goal near the ceiling is refuted quickly, so goals come down
 * from there, and the first that is met is then raised for the rest of that search. */
#include "generate/hardest/descent.h"

#include "base/error.h"
#include "generate/hardest/windows.h"
#include "search/run/pacer.h"

#include <string.h>

typedef struct {
    lo_windows windows;
    /* Adding a quiet pattern gives the same board. Those that leave the earlier bunches alone shift
     * this one by the multiples of `stride`, so of those shifts we may take the dearest for 0. */
    unsigned stride;
    uint64_t dearest;            /* of its prices */
    size_t tally[LO_MAX_STATES]; /* its buttons, by count */
    size_t best_tally[LO_MAX_STATES];
    int64_t costs[LO_MAX_STATES]; /* of those buttons, by shift */
    int64_t rooms[LO_MAX_STATES]; /* by shift: the most that the other bunches can add */
} storey;

typedef struct {
    lo_bunches bunches;
    storey *storeys;
    int64_t goal;
    lo_hardness *hardness;
    lo_pacer pacer;
    int64_t sums[LO_MOST_PATTERNS]; /* scratch */
} descent;

static lightsout_status enter(descent *self, size_t depth);

/* Whether the bunch can still meet the goal under every shift, with `left` buttons to place. */
static bool is_hopeful(const descent *self, const storey *here, size_t left) {
    int64_t wanted = self->goal - (int64_t)(left * here->dearest);
    for (unsigned shift = 0; shift < self->bunches.states; shift++) {
        if (here->costs[shift] + here->rooms[shift] < wanted) {
            return false;
        }
    }
    return true;
}

static bool is_dearest_shift(const descent *self, const storey *here) {
    for (unsigned shift = here->stride; shift < self->bunches.states; shift += here->stride) {
        if (here->costs[shift] > here->costs[0]) {
            return false;
        }
    }
    return true;
}

/* The last bunch's window is the whole part, so its rooms are exact. */
static void keep(descent *self, const storey *last) {
    int64_t cheapest = INT64_MAX;
    for (unsigned shift = 0; shift < self->bunches.states; shift++) {
        int64_t cost = last->costs[shift] + last->rooms[shift];
        cheapest = cost < cheapest ? cost : cheapest;
    }
    for (storey *each = self->storeys; each <= last; each++) {
        memcpy(each->best_tally, each->tally, sizeof each->tally);
    }
    self->hardness->reached = (uint64_t)cheapest;
    self->goal = cheapest + 1;
}

static void give(descent *self, size_t depth, unsigned count, int64_t buttons) {
    storey *here = &self->storeys[depth];
    const uint64_t *prices = self->bunches.list[depth].prices;
    unsigned states = self->bunches.states;
    here->tally[count] += (size_t)buttons;
    for (unsigned shift = 0; shift < states; shift++) {
        here->costs[shift] +=
            buttons * (int64_t)prices[count + shift - (count + shift < states ? 0 : states)];
    }
}

static bool is_over(const descent *self) {
    return (uint64_t)self->goal > self->hardness->bound;
}

/* Gives the `left` buttons of a bunch that have no count yet the counts from `first` on. */
static lightsout_status place(descent *self, size_t depth, unsigned first, size_t left) {
    storey *here = &self->storeys[depth];
    unsigned states = self->bunches.states;
    LO_TRY(lo_pace(&self->pacer, 4 * states));
    if (!is_hopeful(self, here, left) || (left == 0 && !is_dearest_shift(self, here))) {
        return LIGHTSOUT_OK;
    }
    if (left == 0 && depth + 1 < self->bunches.count) {
        return enter(self, depth + 1);
    }
    if (left == 0) {
        keep(self, here);
    }
    for (unsigned count = first; count < states; count++) {
        for (size_t taken = count + 1 < states ? 1 : left; taken && taken <= left; taken++) {
            give(self, depth, count, (int64_t)taken);
            lightsout_status status =
                is_over(self) ? LIGHTSOUT_OK : place(self, depth, count + 1, left - taken);
            give(self, depth, count, -(int64_t)taken);
            LO_TRY(status);
        }
    }
    return LIGHTSOUT_OK;
}

static void look_through(descent *self, const lo_window *window, int64_t *rooms) {
    int64_t *sums = self->sums;
    size_t cosets = window->cosets;
    for (size_t coset = 0; coset < cosets; coset++) {
        sums[coset] = (int64_t)window->rest;
    }
    const uint8_t *shifts = window->shifts;
    for (size_t m = 0; m + 1 < window->size; m++, shifts += cosets) {
        const int64_t *costs = self->storeys[window->members[m]].costs;
        for (size_t coset = 0; coset < cosets; coset++) {
            sums[coset] += costs[shifts[coset]];
        }
    }
    for (size_t coset = 0; coset < cosets; coset++) {
        int64_t *room = &rooms[shifts[coset]];
        *room = sums[coset] < *room ? sums[coset] : *room;
    }
    self->pacer.unpolled += cosets * window->size;
}

static lightsout_status enter(descent *self, size_t depth) {
    storey *here = &self->storeys[depth];
    lo_report(self->pacer.control, 0);
    if (here->windows.count == 0) {
        LO_TRY(lo_windows_find(&here->windows, &self->bunches, depth, self->pacer.control));
    }
    for (unsigned shift = 0; shift < self->bunches.states; shift++) {
        here->rooms[shift] = INT64_MAX / 2;
    }
    for (size_t i = 0; i < here->windows.count; i++) {
        look_through(self, here->windows.list[i], here->rooms);
    }
    return place(self, depth, 0, self->bunches.list[depth].size);
}

static lightsout_status lower_the_goal(descent *self) {
    const lo_bunches *bunches = &self->bunches;
    lo_pattern_set free_patterns = lo_all_patterns(bunches);
    for (size_t depth = 0; depth < bunches->count; depth++) {
        const lo_bunch *bunch = &bunches->list[depth];
        storey *here = &self->storeys[depth];
        here->stride = lo_shift_stride(bunches, bunch, &free_patterns);
        lo_keep_unmoved(bunches, bunch, &free_patterns);
        here->best_tally[0] = bunch->size;
        for (unsigned count = 0; count < bunches->states; count++) {
            here->dearest =
                bunch->prices[count] > here->dearest ? bunch->prices[count] : here->dearest;
        }
    }
    lo_hardness *hardness = self->hardness;
    uint64_t ceiling = hardness->bound = lo_mean_ceiling(bunches);
    while (hardness->reached < hardness->bound) {
        uint64_t step = (ceiling - hardness->bound) / 8;
        self->goal = (int64_t)(step < hardness->bound ? hardness->bound - step : 1);
        LO_TRY(enter(self, 0));
        hardness->bound = (uint64_t)self->goal - 1;
    }
    return LIGHTSOUT_OK;
}

static void write_counts(descent *self, lo_vector *counts) {
    size_t *tallies[LO_MOST_BUNCHES];
    for (size_t depth = 0; depth < self->bunches.count; depth++) {
        tallies[self->bunches.list[depth].number] = self->storeys[depth].best_tally;
    }
    for (size_t button = 0; button < counts->length; button++) {
        size_t *tally = tallies[self->bunches.bunch_of[button]];
        unsigned count = 0;
        while (tally[count] == 0) {
            count++;
        }
        tally[count]--;
        lo_vector_set(counts, button, count);
    }
}

lightsout_status lo_harden_part(lo_part *part, const lo_prices *prices, lo_control *control,
                                lo_hardness *hardness) {
    *hardness = (lo_hardness){0, UINT64_MAX};
    descent *self = lo_alloc(1, sizeof *self);
    if (!self) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    self->hardness = hardness;
    self->pacer.control = control;
    lightsout_status status = LIGHTSOUT_ERROR_MEMORY;
    if (lo_bunches_init(&self->bunches, part, prices) &&
        (self->storeys = lo_alloc(self->bunches.count, sizeof *self->storeys))) {
        status = self->bunches.count > 0 ? lower_the_goal(self) : LIGHTSOUT_ERROR_LIMIT;
    }
    if (status == LIGHTSOUT_OK || status == LIGHTSOUT_STOPPED) {
        write_counts(self, &part->offset);
    }
    for (size_t depth = 0; self->storeys && depth < self->bunches.count; depth++) {
        lo_windows_release(&self->storeys[depth].windows);
    }
    lo_bunches_release(&self->bunches);
    lo_free(self->storeys);
    lo_free(self);
    return status;
}
