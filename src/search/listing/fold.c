/* Buttons whose columns are equal in the generators still to be chosen move together, so one row of
 * costs, with an entry for each state, serves them all. Choosing a generator rotates the rows; more
 * columns are then equal, and their rows are added up. Near the end, where nearly all the work is,
 * few rows are left. The Walsh-Hadamard transform shares sums in the same way for two states.
 *
 * The lanes of a vector hold different choices for the first generators, called the head. Where the
 * last generators have a small prime order, a transform first looks through all their choices, and
 * the folding goes on only where one is cheap enough. */
#include "search/listing/fold.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/listing/columns.h"
#include "search/listing/fold_plan.h"
#include "search/run/pacer.h"
#include "search/run/units.h"
#include "search/span/prices.h"

#include <math.h>
#include <string.h>

typedef struct {
    lo_part *part;
    lo_fold_plan plan;
    uint64_t head_choices;
    lo_columns classes;
    uint32_t *places; /* in the transform, of the classes at the level before it */
} fold_job;

typedef struct {
    const fold_job *job;
    const lo_fold_plan *plan;
    lo_prices prices;
    lo_pacer pacer;
    uint64_t first_choice;
    uint64_t ones; /* 1 in each lane of a word */
    lo_lanes *tables[LO_MAX_DIGITS];
    uint8_t *shifts[LO_MAX_DIGITS];
    uint8_t digits[LO_MAX_DIGITS];
    lo_transform transform;
    lo_vector solution;
} fold_unit;

/* Spare lanes of the last unit repeat its last choice. */
static void start_lane(fold_unit *unit, unsigned lane) {
    const lo_fold_plan *plan = unit->plan;
    uint64_t choice = unit->first_choice + lane;
    lo_vector_assign(&unit->solution, &unit->job->part->offset);
    lo_add_choice(&unit->solution, &plan->head, plan->head.count,
                  choice < unit->job->head_choices ? choice : unit->job->head_choices - 1);
}

static lightsout_status fill_table(fold_unit *unit) {
    const lo_fold_plan *plan = unit->plan;
    unsigned states = unit->solution.states;
    unsigned radix = plan->radix;
    unsigned stride = states / radix;
    for (unsigned lane = 0; lane < plan->lanes; lane++) {
        start_lane(unit, lane);
        unsigned bit = lane * plan->lane_bits;
        for (size_t i = 0; i < unit->solution.length; i++) {
            LO_TRY(lo_pace(&unit->pacer, radix));
            lo_lanes *row = unit->tables[0] + (size_t)unit->job->classes.class_of[i] * radix;
            unsigned count = lo_vector_get(&unit->solution, i);
            unsigned step = unit->job->classes.units[i];
            for (unsigned added = 0, entry = 0; added < radix; added++) {
                row[entry].words[bit / 64] += lo_price(&unit->prices, i, count) << bit % 64;
                count = count + stride < states ? count + stride : count + stride - states;
                entry = entry + step < radix ? entry + step : entry + step - radix;
            }
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status offer_lanes(fold_unit *unit, const lo_lanes *totals) {
    const lo_fold_plan *plan = unit->plan;
    for (unsigned lane = 0; lane < plan->lanes; lane++) {
        unsigned bit = lane * plan->lane_bits;
        uint64_t cost = totals->words[bit / 64] >> bit % 64 & UINT64_MAX >> (64 - plan->lane_bits);
        if (cost > lo_part_best_cost(unit->job->part)) {
            continue;
        }
        start_lane(unit, lane);
        for (size_t j = 0; j < plan->tail.count; j++) {
            lo_vector_add(&unit->solution, &plan->tail.generators[j], unit->digits[j]);
        }
        lo_part_offer(unit->job->part, &unit->solution);
        LO_TRY(lo_pace(&unit->pacer, unit->job->part->length * unit->job->part->kernel.count));
    }
    return LIGHTSOUT_OK;
}

static lo_ceiling ceiling_of(const fold_unit *unit) {
    uint64_t top_bits = unit->ones << (unit->plan->lane_bits - 1);
    return (lo_ceiling){top_bits, lo_part_best_cost(unit->job->part) / 2 * unit->ones | top_bits};
}

static lightsout_status choose_last(fold_unit *unit, size_t j) {
    const lo_fold_plan *plan = unit->plan;
    const lo_column_level *level = &unit->job->classes.levels[j];
    lo_lanes *totals = unit->tables[j + 1];
    if (!unit->prices.kernels->total(unit->tables[j], level->steps, level->count, plan->radix,
                                     plan->tail.orders[j], ceiling_of(unit), totals)) {
        return LIGHTSOUT_OK;
    }
    for (unsigned c = 0; c < plan->tail.orders[j]; c++) {
        unit->digits[j] = (uint8_t)c;
        LO_TRY(offer_lanes(unit, &totals[c]));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status choose(fold_unit *unit, size_t j) {
    const lo_fold_plan *plan = unit->plan;
    if (j + 1 == plan->tail.count) {
        return choose_last(unit, j);
    }
    const lo_column_level *level = &unit->job->classes.levels[j];
    unsigned radix = plan->radix;
    bool transforms = j + 1 + plan->depth == plan->tail.count;
    uint8_t *shifts = memset(unit->shifts[j], 0, level->count);
    lo_fold fold = {level->first, shifts, level[1].count, radix};
    for (unsigned c = 0; c < plan->tail.orders[j]; c++) {
        LO_TRY(lo_pace(&unit->pacer, level->count * radix + unit->transform.choices));
        unit->digits[j] = (uint8_t)c;
        if (!transforms ||
            unit->prices.kernels->transform(&unit->transform, unit->tables[j], ceiling_of(unit))) {
            unit->prices.kernels->fold(&fold, unit->tables[j], unit->tables[j + 1]);
            LO_TRY(choose(unit, j + 1));
        }
        unit->prices.kernels->add_bytes(shifts, shifts, level->steps, level->count, radix, false,
                                        UINT64_MAX);
    }
    return LIGHTSOUT_OK;
}

static bool make_tables(fold_unit *unit) {
    const lo_fold_plan *plan = unit->plan;
    const lo_column_level *levels = unit->job->classes.levels;
    size_t rows = 0;
    for (size_t j = 0; j <= plan->tail.count; j++) {
        rows += levels[j].count;
    }
    size_t first = plan->tail.count - plan->depth;
    size_t choices = (size_t)lo_choice_count(&plan->tail, first, plan->tail.count);
    size_t dense_rows = plan->depth ? lo_dense_rows(plan->radix, choices) : 0;
    unit->tables[0] = lo_alloc_aligned((rows + dense_rows) * plan->radix, sizeof(lo_lanes));
    unit->shifts[0] = lo_alloc(rows, 1);
    if (!unit->tables[0] || !unit->shifts[0]) {
        return false;
    }
    memset(unit->tables[0], 0, levels[0].count * plan->radix * sizeof(lo_lanes));
    for (size_t j = 0; j < plan->tail.count; j++) {
        unit->tables[j + 1] = unit->tables[j] + levels[j].count * plan->radix;
        unit->shifts[j + 1] = unit->shifts[j] + levels[j].count;
    }
    unit->transform = (lo_transform){.radix = plan->radix,
                                     .choices = choices,
                                     .rows = levels[first - 1].count,
                                     .shifts = unit->shifts[first - 1],
                                     .places = unit->job->places,
                                     .scratch = unit->tables[0] + rows * plan->radix};
    return true;
}

static lightsout_status run_unit(void *context, unsigned worker, uint64_t number) {
    (void)worker;
    const fold_job *job = context;
    fold_unit unit = {
        .job = job,
        .plan = &job->plan,
        .prices = lo_part_prices(job->part),
        .pacer = {job->part->search->control, 0},
        .first_choice = number * job->plan.lanes,
        .ones = UINT64_MAX / (UINT64_MAX >> (64 - job->plan.lane_bits)),
    };
    bool made = make_tables(&unit) && lo_vector_clone(&unit.solution, &job->part->offset);
    lightsout_status status = made ? fill_table(&unit) : LIGHTSOUT_ERROR_MEMORY;
    if (status == LIGHTSOUT_OK) {
        status = choose(&unit, 0);
    }
    lo_vector_release(&unit.solution);
    lo_free(unit.tables[0]);
    lo_free(unit.shifts[0]);
    return status;
}

static lightsout_status run(fold_job *job) {
    lo_part *part = job->part;
    const lo_fold_plan *plan = &job->plan;
    LO_TRY(lo_fold_plan_init(&job->plan, part));
    LO_TRY(lo_columns_init(&job->classes, &plan->digits, part->length, plan->radix,
                           part->search->control));
    if (plan->depth) {
        job->places = lo_dense_places(&job->classes, plan->tail.count, plan->depth, plan->radix);
        LO_TRY(job->places ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY);
    }
    job->head_choices = lo_exact_choices(&plan->head, plan->head.count);
    lo_stage stage = {
        .method = "fold",
        .variant = (plan->head.count * LO_MAX_DIGITS + plan->depth) << 16 | plan->radix,
        .unit_count = (job->head_choices + plan->lanes - 1) / plan->lanes,
        .workers = lo_workers_for(part, plan->seconds),
        .run = run_unit,
        .context = job,
    };
    return lo_part_run(part, &stage);
}

lightsout_status lo_fold_search(lo_part *part) {
    fold_job job = {.part = part};
    lightsout_status status = run(&job);
    lo_torsion_release(&job.plan.torsion);
    lo_columns_release(&job.classes);
    lo_free(job.places);
    part->proven = status == LIGHTSOUT_OK;
    return status;
}
