/* Buttons whose columns are equal in the generators still to be chosen move together, so one row of
 * costs, with an entry for each state, serves them all. Choosing a generator rotates the rows; more
 * columns are then equal, and their rows are added up. Near the end, where nearly all the work is,
 * few rows are left. The Walsh-Hadamard transform shares sums in the same way for two states.
 *
 * The lanes of a vector hold different choices for the first generators, called the head. */
#include "search/listing/fold.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/listing/columns.h"
#include "search/run/pacer.h"
#include "search/run/units.h"
#include "search/span/prices.h"

#include <math.h>
#include <string.h>

enum { MAX_ENTRIES = 1 << 19 };
static const double ADD_SECONDS = 1.5e-9;
static const double UNIT_SECONDS = 2e-3;

typedef struct {
    lo_part *part;
    unsigned lane_bits;
    unsigned lanes;
    size_t head;
    uint64_t head_choices;
    double seconds;
    lo_span tail;
    lo_columns classes;
} fold_plan;

typedef struct {
    const fold_plan *plan;
    lo_prices prices;
    lo_pacer pacer;
    uint64_t first_choice;
    lo_lanes *tables[LO_MAX_DIGITS];
    uint8_t *shifts[LO_MAX_DIGITS];
    uint8_t digits[LO_MAX_DIGITS];
    lo_vector solution;
} fold_unit;

static fold_plan make_plan(const lo_part *part) {
    const lo_span *kernel = &part->kernel;
    double states = part->offset.states;
    uint64_t dearest = lo_dearest(part);
    fold_plan plan = {.lane_bits = dearest <= INT16_MAX ? 16 : dearest <= INT32_MAX ? 32 : 64};
    plan.lanes = (unsigned)sizeof(lo_lanes) * 8 / plan.lane_bits;
    plan.seconds = HUGE_VAL;
    if (lo_member_count(kernel) > LO_MAX_LISTED) {
        return plan;
    }
    /* Lengthen the tail while the lanes stay full, until filling a unit's table is a small cost. */
    double rows = 1;
    double entries = states;
    double folding = 0;
    for (size_t head = kernel->count; head-- > 0;) {
        double choices = lo_choice_count(kernel, 0, head);
        double filling = plan.lanes * (double)part->length * (states + (double)head + 4) * 1e-9;
        rows *= kernel->orders[head];
        rows = rows < (double)part->length ? rows : (double)part->length;
        entries += rows * states;
        double adds = head + 1 == kernel->count ? rows : rows * states;
        folding = kernel->orders[head] * (folding + adds * ADD_SECONDS);
        double seconds = (choices / plan.lanes + 1) * (filling + folding);
        if (entries > MAX_ENTRIES || seconds > plan.seconds) {
            break;
        }
        plan.head = head;
        plan.seconds = seconds;
        if (folding > UNIT_SECONDS && folding > 16 * filling) {
            break;
        }
    }
    return plan;
}

double lo_fold_estimate(const lo_part *part) {
    return make_plan(part).seconds;
}

/* Spare lanes of the last unit repeat its last choice. */
static void start_lane(fold_unit *unit, unsigned lane) {
    const fold_plan *plan = unit->plan;
    uint64_t choice = unit->first_choice + lane;
    lo_vector_assign(&unit->solution, &plan->part->offset);
    lo_add_choice(&unit->solution, &plan->part->kernel, plan->head,
                  choice < plan->head_choices ? choice : plan->head_choices - 1);
}

static lightsout_status fill_table(fold_unit *unit) {
    const fold_plan *plan = unit->plan;
    unsigned states = unit->solution.states;
    for (unsigned lane = 0; lane < plan->lanes; lane++) {
        start_lane(unit, lane);
        unsigned bit = lane * plan->lane_bits;
        for (size_t i = 0; i < unit->solution.length; i++) {
            LO_TRY(lo_pace(&unit->pacer, states));
            lo_lanes *row = unit->tables[0] + (size_t)plan->classes.class_of[i] * states;
            unsigned count = lo_vector_get(&unit->solution, i);
            unsigned step = plan->classes.units[i];
            for (unsigned added = 0, entry = 0; added < states; added++) {
                row[entry].words[bit / 64] += lo_price(&unit->prices, i, count) << bit % 64;
                count = count + 1 < states ? count + 1 : 0;
                entry = entry + step < states ? entry + step : entry + step - states;
            }
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status offer_lanes(fold_unit *unit, const lo_lanes *totals) {
    const fold_plan *plan = unit->plan;
    for (unsigned lane = 0; lane < plan->lanes; lane++) {
        unsigned bit = lane * plan->lane_bits;
        uint64_t cost = totals->words[bit / 64] >> bit % 64 & UINT64_MAX >> (64 - plan->lane_bits);
        if (cost > lo_part_best_cost(plan->part)) {
            continue;
        }
        start_lane(unit, lane);
        for (size_t j = 0; j < plan->tail.count; j++) {
            lo_vector_add(&unit->solution, &plan->tail.generators[j], unit->digits[j]);
        }
        lo_part_offer(plan->part, &unit->solution);
        LO_TRY(lo_pace(&unit->pacer, plan->part->length * plan->part->kernel.count));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status choose_last(fold_unit *unit, size_t j) {
    const fold_plan *plan = unit->plan;
    const lo_column_level *level = &plan->classes.levels[j];
    uint64_t ones = plan->lane_bits == 16   ? 0x0001000100010001U
                    : plan->lane_bits == 32 ? 0x0000000100000001U
                                            : 1;
    /* A lane keeps its top bit through the subtraction only if it costs no more than the best. */
    uint64_t tops = ones << (plan->lane_bits - 1);
    uint64_t ceiling = lo_part_best_cost(plan->part) * ones | tops;
    lo_lanes *totals = unit->tables[j + 1];
    if (!(unit->prices.kernels->total(unit->tables[j], level->steps, level->count,
                                      unit->solution.states, plan->tail.orders[j], ceiling,
                                      totals) &
          tops)) {
        return LIGHTSOUT_OK;
    }
    for (unsigned c = 0; c < plan->tail.orders[j]; c++) {
        unit->digits[j] = (uint8_t)c;
        LO_TRY(offer_lanes(unit, &totals[c]));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status choose(fold_unit *unit, size_t j) {
    const fold_plan *plan = unit->plan;
    if (j + 1 == plan->tail.count) {
        return choose_last(unit, j);
    }
    const lo_column_level *level = &plan->classes.levels[j];
    unsigned states = unit->solution.states;
    uint8_t *shifts = memset(unit->shifts[j], 0, level->count);
    lo_fold fold = {level->first, shifts, level[1].count, states};
    for (unsigned c = 0; c < plan->tail.orders[j]; c++) {
        LO_TRY(lo_pace(&unit->pacer, level->count * states));
        unit->digits[j] = (uint8_t)c;
        unit->prices.kernels->fold(&fold, unit->tables[j], unit->tables[j + 1]);
        LO_TRY(choose(unit, j + 1));
        for (size_t row = 0; row < level->count; row++) {
            unsigned shift = shifts[row] + level->steps[row];
            shifts[row] = (uint8_t)(shift < states ? shift : shift - states);
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status run_unit(void *context, unsigned worker, uint64_t number) {
    (void)worker;
    const fold_plan *plan = context;
    const lo_column_level *levels = plan->classes.levels;
    unsigned states = plan->part->offset.states;
    fold_unit unit = {
        .plan = plan,
        .prices = lo_part_prices(plan->part),
        .pacer = {plan->part->search->control, 0},
        .first_choice = number * plan->lanes,
    };
    size_t rows = 0;
    for (size_t j = 0; j <= plan->tail.count; j++) {
        rows += levels[j].count;
    }
    unit.tables[0] = lo_alloc_aligned(rows * states, sizeof(lo_lanes));
    unit.shifts[0] = lo_alloc(rows, 1);
    lightsout_status status = LIGHTSOUT_ERROR_MEMORY;
    if (unit.tables[0] && unit.shifts[0] && lo_vector_clone(&unit.solution, &plan->part->offset)) {
        memset(unit.tables[0], 0, levels[0].count * states * sizeof(lo_lanes));
        for (size_t j = 0; j < plan->tail.count; j++) {
            unit.tables[j + 1] = unit.tables[j] + levels[j].count * states;
            unit.shifts[j + 1] = unit.shifts[j] + levels[j].count;
        }
        status = fill_table(&unit);
    }
    if (status == LIGHTSOUT_OK) {
        status = choose(&unit, 0);
    }
    lo_vector_release(&unit.solution);
    lo_free(unit.tables[0]);
    lo_free(unit.shifts[0]);
    return status;
}

lightsout_status lo_fold_search(lo_part *part) {
    fold_plan plan = make_plan(part);
    plan.part = part;
    plan.tail = lo_span_slice(&part->kernel, plan.head, part->kernel.count);
    plan.head_choices = lo_exact_choices(&part->kernel, plan.head);
    lightsout_status status = lo_columns_init(&plan.classes, &plan.tail, part->length,
                                              part->offset.states, part->search->control);
    if (status == LIGHTSOUT_OK) {
        lo_stage stage = {
            .method = "fold",
            .variant = plan.head,
            .unit_count = (plan.head_choices + plan.lanes - 1) / plan.lanes,
            .workers = lo_workers_for(part, plan.seconds),
            .run = run_unit,
            .context = &plan,
        };
        status = lo_part_run(part, &stage);
    }
    lo_columns_release(&plan.classes);
    part->proven = status == LIGHTSOUT_OK;
    return status;
}
