/* Put the kernel in Howell form for some order of the buttons, and cut its generators into runs
 * short enough to search exactly. A run decides the buttons on which all later generators are 0.
 *
 * A rebuild solves run after run. On a grid it orders the cells by row and column modulo 2, 4 and
 * so on, because such classes have low rank and each run then decides many buttons. A repair orders
 * the buttons by distance from one spot, and solves only the last run, from the best solution. */
#include "search/decoding/improve.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/run/pacer.h"
#include "search/run/units.h"
#include "search/span/basis.h"
#include "search/span/members.h"
#include "search/span/prices.h"

#include <string.h>

enum { SORT_KEYS = 256, CLASS_LEVELS = 4 };

typedef struct {
    lo_part *part;
    const lo_attempt *attempt;
    lo_pacer pacer;
    uint64_t seed;
    double most_choices; /* of a run */
    lo_basis basis;
    lo_vector current;
    lo_vector trial;
    uint32_t *order;
    uint32_t *scratch; /* by button; after pivoting, the last generator that touches it */
    size_t *settled;   /* by generator: the buttons settled before it */
    size_t *run_ends;
    double *gains;
} improver;

static size_t grid_width(const lo_part *part) {
    const lightsout_puzzle *puzzle = part->search->puzzle;
    return puzzle && puzzle->kind == LO_STENCIL_GRID ? puzzle->cols : SIZE_MAX;
}

static size_t gap(size_t left, size_t right) {
    return lo_max(left, right) - lo_min(left, right);
}

static size_t sort_key(const lo_part *part, size_t button, size_t spot, bool repair) {
    size_t width = grid_width(part);
    size_t row = part->buttons[button] / width;
    size_t col = part->buttons[button] % width;
    size_t spot_row = part->buttons[spot] / width;
    size_t spot_col = part->buttons[spot] % width;
    if (repair) {
        size_t distance = width == SIZE_MAX
                              ? (size_t)((uint64_t)gap(button, spot) * SORT_KEYS / part->length)
                              : gap(row, spot_row) + gap(col, spot_col);
        return SORT_KEYS - 1 - lo_min(distance, SORT_KEYS - 1);
    }
    /* Odd rows and columns mirror a board of half the size, so their classes have least rank. */
    size_t key = 0;
    for (unsigned level = 0; width != SIZE_MAX && level < CLASS_LEVELS; level++) {
        key = key * 4 + (~row >> level & 1) * 2 + (~col >> level & 1);
    }
    return key;
}

static lightsout_status pivot_anew(improver *self, lo_random *random, bool repair) {
    const lo_part *part = self->part;
    LO_TRY(lo_shuffle(self->scratch, part->length, random, self->pacer.control));
    size_t spot = self->scratch[0];
    size_t places[SORT_KEYS + 1] = {0};
    for (size_t i = 0; i < part->length; i++) {
        places[sort_key(part, i, spot, repair) + 1]++;
        LO_TRY(lo_pace(&self->pacer, 16));
    }
    for (size_t key = 0; key < SORT_KEYS; key++) {
        places[key + 1] += places[key];
    }
    for (size_t i = 0; i < part->length; i++) {
        self->order[places[sort_key(part, self->scratch[i], spot, repair)]++] = self->scratch[i];
        LO_TRY(lo_pace(&self->pacer, 16));
    }
    LO_TRY(lo_basis_pivot(&self->basis, self->order, part->length, self->pacer.control, NULL));
    const lo_span *span = &self->basis.span;
    memset(self->settled, 0, (span->count + 1) * sizeof *self->settled);
    for (size_t i = 0; i < part->length; i++) {
        size_t last = span->count - 1;
        while (last > 0 && !lo_vector_get(&span->generators[last], i)) {
            last--;
        }
        self->scratch[i] = (uint32_t)last;
        self->settled[last + 1]++;
        LO_TRY(lo_pace(&self->pacer, span->count - last));
    }
    for (size_t j = 0; j < span->count; j++) {
        self->settled[j + 1] += self->settled[j];
    }
    return LIGHTSOUT_OK;
}

/* Where the longest run that ends at `end` starts, at `first` or later. */
static size_t run_start(const improver *self, size_t first, size_t end) {
    size_t start = end - 1;
    while (start > first &&
           lo_choice_count(&self->basis.span, start - 1, end) <= self->most_choices) {
        start--;
    }
    return start;
}

/* Copies the run, on the buttons that it settles, into a search of its own. */
static lightsout_status copy_run(improver *self, size_t first, size_t end, lo_span *kernel,
                                 lo_vector *counts, uint32_t *costs) {
    const lo_span *span = &self->basis.span;
    for (size_t at = 0, size = 0; at < self->part->length; at++) {
        size_t button = self->order[at];
        if (self->scratch[button] < first || self->scratch[button] >= end) {
            continue;
        }
        for (size_t j = first; j < end; j++) {
            lo_vector_set(&kernel->generators[j - first], size,
                          lo_vector_get(&span->generators[j], button));
            if (span->pivots[j] == button) {
                kernel->pivots[j - first] = size;
                kernel->orders[j - first] = span->orders[j];
            }
        }
        costs[size] = self->part->costs ? self->part->costs[button] : 1;
        lo_vector_set(counts, size++, lo_vector_get(&self->current, button));
        LO_TRY(lo_pace(&self->pacer, 2 * (end - first)));
    }
    return lo_pace(&self->pacer, self->part->length);
}

static lightsout_status solve_run(improver *self, size_t first, size_t end) {
    size_t size = self->settled[end] - self->settled[first];
    lo_span kernel = {0};
    lo_vector counts = {0};
    uint32_t *costs = lo_alloc(size, sizeof *costs);
    lo_search search = {
        .costs = self->part->costs ? costs : NULL,
        .flat = self->part->search->flat,
        .tariff = self->part->search->tariff,
        .sure_only = true,
        .kernel = &kernel,
        .control = self->pacer.control,
        .solution = &counts,
    };
    bool made = costs && lo_span_init(&kernel, end - first, size, self->current.states) &&
                lo_vector_init(&counts, size, self->current.states);
    lightsout_status status =
        made ? copy_run(self, first, end, &kernel, &counts, costs) : LIGHTSOUT_ERROR_MEMORY;
    status = status == LIGHTSOUT_OK ? self->attempt->find_cheapest(&search) : status;
    for (size_t j = first; status == LIGHTSOUT_OK && j < end; j++) {
        lo_steer(&self->current, &self->basis.span, j,
                 lo_vector_get(&counts, kernel.pivots[j - first]));
    }
    lo_span_release(&kernel);
    lo_vector_release(&counts);
    lo_free(costs);
    return status;
}

static double square_root(double value) {
    double root = (double)((uint64_t)1 << (64 - __builtin_clzll((uint64_t)value + 1)) / 2);
    for (int step = 0; step < 3; step++) {
        root = (root + value / root) / 2;
    }
    return root;
}

/* The best of 2^k random choices on n buttons saves about 0.59 sqrt(k n) presses, and at most half
 * of them. This cuts the generators into the runs that promise most. */
static lightsout_status plan_runs(improver *self) {
    size_t count = self->basis.span.count;
    size_t longest = count - run_start(self, 0, count);
    self->gains[count] = 0;
    for (size_t first = count; first-- > 0;) {
        self->gains[first] = -1;
        for (size_t end = first + 1; end <= lo_min(first + longest, count); end++) {
            double buttons = (double)(self->settled[end] - self->settled[first]);
            double gain = 0.59 * square_root((double)(end - first) * buttons);
            gain = self->gains[end] + (gain < buttons / 2 ? gain : buttons / 2);
            if (gain >= self->gains[first]) {
                self->gains[first] = gain;
                self->run_ends[first] = end;
            }
        }
        LO_TRY(lo_pace(&self->pacer, 16 * longest));
    }
    return LIGHTSOUT_OK;
}

/* Adds single generators for as long as that saves anything. */
static lightsout_status descend(improver *self) {
    const lo_span *span = &self->basis.span;
    lo_prices prices = lo_part_prices(self->part);
    uint64_t cost = lo_search_cost(self->part->search, &self->current, prices.costs);
    for (size_t j = 0, idle = 0; idle < span->count; j = (j + 1) % span->count, idle++) {
        lo_vector_assign(&self->trial, &self->current);
        for (unsigned times = 1; times < span->orders[j]; times++) {
            uint64_t price = lo_add_and_price(&prices, &self->trial, &self->trial,
                                              &span->generators[j], UINT64_MAX);
            idle = price < cost ? 0 : idle;
            if (price <= cost) {
                cost = price;
                lo_vector_assign(&self->current, &self->trial);
            }
            LO_TRY(lo_pace(&self->pacer, self->trial.length));
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status run_unit(void *context, unsigned worker, uint64_t unit) {
    (void)worker;
    improver *self = context;
    bool repair = unit % 2;
    LO_TRY(pivot_anew(self, &(lo_random){lo_hash_add(self->seed, unit)}, repair));
    size_t count = self->basis.span.count;
    lo_vector_assign(&self->current, &self->part->best);
    lightsout_status status =
        repair ? solve_run(self, run_start(self, 0, count), count) : plan_runs(self);
    for (size_t first = 0; !repair && status == LIGHTSOUT_OK && first < count;) {
        size_t end = self->run_ends[first];
        status = solve_run(self, run_start(self, first, end), end);
        first = end;
    }
    status = status == LIGHTSOUT_OK ? descend(self) : status;
    lo_part_offer(self->part, &self->current);
    return status;
}

lightsout_status lo_improve_attempt(lo_part *part, lo_attempt *attempt) {
    /* Once bounds come slowly, a better solution is the better use of the time. */
    double seconds = attempt->allowance * (attempt->allowance > 0.1 ? 3 : 1);
    double per_choice = part->offset.states == 2 ? 0.3e-9 : 2e-9;
    double choices = seconds / 16 / per_choice;
    choices = choices < 0x1p32 ? choices : 0x1p32;
    lo_prices prices = lo_part_prices(part);
    double descending = 2.0 * (double)part->kernel.count * part->offset.states *
                        lo_pricing_seconds(&prices, &part->offset);
    double unit_seconds = lo_pivot_seconds(&part->kernel) + descending +
                          (double)part->length * 1e-7 + 4 * choices * per_choice;
    if (unit_seconds > seconds) {
        return LIGHTSOUT_OK;
    }
    /* Each generator of any Howell form has its own pivot. */
    size_t most = lo_min(part->length, 8 * part->kernel.count) + 1;
    improver self = {
        .part = part,
        .attempt = attempt,
        .pacer = {part->search->control, 0},
        .seed = (uint64_t)(seconds * 1e6),
        .most_choices = choices,
        .order = lo_alloc(part->length, sizeof *self.order),
        .scratch = lo_alloc(part->length, sizeof *self.scratch),
        .settled = lo_alloc(most, sizeof *self.settled),
        .run_ends = lo_alloc(most, sizeof *self.run_ends),
        .gains = lo_alloc(most, sizeof *self.gains),
    };
    bool made = self.order && self.scratch && self.settled && self.run_ends && self.gains &&
                lo_vector_clone(&self.current, &part->offset) &&
                lo_vector_clone(&self.trial, &part->offset);
    lightsout_status status = made ? lo_basis_copy(&self.basis, &part->kernel, self.pacer.control)
                                   : LIGHTSOUT_ERROR_MEMORY;
    /* One worker, since each run is a search with threads of its own. */
    lo_stage stage = {"improve", self.seed, (uint64_t)(seconds / unit_seconds), 1, run_unit, &self};
    status = status == LIGHTSOUT_OK ? lo_part_run(part, &stage) : status;
    lo_basis_release(&self.basis);
    lo_vector_release(&self.current);
    lo_vector_release(&self.trial);
    lo_free(self.order);
    lo_free(self.scratch);
    lo_free(self.settled);
    lo_free(self.run_ends);
    lo_free(self.gains);
    return status;
}
