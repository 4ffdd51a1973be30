/* One Russian-doll search over all the lines. A local search comes first, since a good solution at
 * the start cuts off far more. */
#include "search/lines/lines.h"

#include "base/error.h"
#include "base/random.h"
#include "search/lines/doll.h"
#include "search/lines/finish.h"
#include "search/run/units.h"
#include "search/span/prices.h"

#include <math.h>

enum { MAX_UNITS = 1 << 24, MAX_KICKS = 20000 };
static const double UNIT_SECONDS = 1e-4;

typedef struct {
    lo_part *part;
    lo_layout layout;
    lo_line_view view;
    lo_doll doll;
    double seconds;
    size_t top; /* a unit is a choice for this many levels */
} lines_plan;

typedef struct {
    lo_descent descent;
    lo_finisher finisher;
} lines_unit;

static lightsout_status make_plan(lines_plan *plan, const lo_part *part) {
    plan->seconds = HUGE_VAL;
    LO_TRY(lo_layout_init(&plan->layout, part));
    if (plan->layout.lines) {
        LO_TRY(lo_line_view_init(&plan->view, &plan->layout) ? LIGHTSOUT_OK
                                                             : LIGHTSOUT_ERROR_MEMORY);
        plan->seconds = lo_doll_seconds(&plan->layout, &plan->view) * lo_doll_looseness(part);
    }
    return LIGHTSOUT_OK;
}

static void release_plan(lines_plan *plan) {
    lo_doll_release(&plan->doll);
    lo_free(plan->view.lines);
    lo_layout_release(&plan->layout);
}

double lo_lines_estimate(const lo_part *part) {
    lines_plan plan = {0};
    double seconds = make_plan(&plan, part) == LIGHTSOUT_OK ? plan.seconds : HUGE_VAL;
    release_plan(&plan);
    return seconds;
}

static lightsout_status finish(lo_descent *descent, int floor) {
    (void)floor;
    lo_finisher *finisher = &((lines_unit *)descent)->finisher;
    uint8_t moves[LO_MAX_ROWS];
    lo_doll_digits(descent->doll, descent->choices, moves);
    lo_finish(finisher, moves);
    descent->ceiling = lo_doll_ceiling(descent->doll, finisher->part);
    return lo_pace(&descent->pacer, descent->doll->entries * finisher->layout->rows);
}

static void swap_choice(lo_descent *descent, size_t level, int sign) {
    const lo_doll *doll = descent->doll;
    const int16_t *prices = doll->levels[level].by_choice + descent->choices[level] * doll->entries;
    int16_t *sums = descent->sums;
    for (size_t entry = 0, entries = doll->entries; entry < entries; entry++) {
        sums[entry] = (int16_t)(sums[entry] + sign * prices[entry]);
    }
}

/* Gives each level in turn its best choice, until none gains. The first sums are of all levels. */
static int settle(lo_descent *descent, size_t level) {
    const lo_doll *doll = descent->doll;
    int lowest = INT16_MAX;
    for (size_t idle = 0; idle < doll->depth; idle++) {
        level = (level + 1) % doll->depth;
        int16_t floors[LO_MAX_MOVES];
        swap_choice(descent, level, -1);
        int least = lo_level_floors(doll, level, descent->sums, floors);
        while (floors[descent->choices[level]] != least) {
            descent->choices[level] =
                (uint8_t)((descent->choices[level] + 1U) % doll->levels[level].choices);
        }
        swap_choice(descent, level, 1);
        idle = least < lowest ? 0 : idle;
        lowest = least;
    }
    return lowest;
}

static lightsout_status wander(const lines_plan *plan, lo_descent *descent) {
    const lo_doll *doll = &plan->doll;
    double kick_seconds = (double)(doll->depth * doll->entries) * 8e-9;
    double kicks = plan->seconds / 16 / kick_seconds;
    lo_random random = {1};
    int lowest = INT16_MAX;
    for (size_t level = 0; level < doll->depth; level++) {
        swap_choice(descent, level, 1);
    }
    for (size_t kick = 0; doll->depth > 1 && kick < MAX_KICKS && (double)kick <= kicks; kick++) {
        size_t level = 0;
        for (size_t i = 0; i <= doll->depth / 3; i++) {
            level = (size_t)lo_random_below(&random, doll->depth);
            swap_choice(descent, level, -1);
            descent->choices[level] =
                (uint8_t)lo_random_below(&random, doll->levels[level].choices);
            swap_choice(descent, level, 1);
        }
        int floor = settle(descent, level);
        LO_TRY(floor < lowest ? finish(descent, floor) : LIGHTSOUT_OK);
        LO_TRY(lo_pace(&descent->pacer, 4 * doll->depth * doll->entries));
        lowest = floor < lowest ? floor : lowest;
    }
    return LIGHTSOUT_OK;
}

static lightsout_status descend_unit(const lines_plan *plan, lo_descent *descent, uint64_t number) {
    for (size_t level = 0; level < plan->top; level++) {
        lo_descent_choose(descent, level, (size_t)(number % plan->doll.levels[level].choices));
        number /= plan->doll.levels[level].choices;
    }
    return lo_descend(descent, plan->top);
}

/* With no number, the local search. */
static lightsout_status work(const lines_plan *plan, const uint64_t *number) {
    lines_unit unit = {0};
    lightsout_status status = LIGHTSOUT_ERROR_MEMORY;
    if (lo_descent_init(&unit.descent, &plan->doll) &&
        lo_finisher_init(&unit.finisher, &plan->layout, plan->part)) {
        unit.descent.reach = finish;
        unit.descent.ceiling = lo_doll_ceiling(&plan->doll, plan->part);
        status = number ? descend_unit(plan, &unit.descent, *number) : wander(plan, &unit.descent);
    }
    lo_finisher_release(&unit.finisher);
    lo_free(unit.descent.sums);
    return status;
}

static lightsout_status run_unit(void *context, unsigned worker, uint64_t number) {
    (void)worker;
    return work(context, &number);
}

static lightsout_status run(lines_plan *plan) {
    lo_part *part = plan->part;
    const lo_doll *doll = &plan->doll;
    LO_TRY(lo_doll_init(&plan->doll, &plan->layout, &plan->view, part));
    bool tested = doll->control->settings->tuning.list_limit > 0;
    LO_TRY(tested ? LIGHTSOUT_OK : work(plan, NULL));
    uint64_t units = 1;
    for (; plan->top + 1 < doll->depth; plan->top++) {
        uint64_t more = units * doll->levels[plan->top].choices;
        if (more > MAX_UNITS || (!tested && (double)more * UNIT_SECONDS > plan->seconds)) {
            break;
        }
        units = more;
    }
    /* A unit that passed over ties is not done for a search that wants the first of them. */
    lo_stage stage = {.method = "lines",
                      .variant = 2 * plan->top + part->search->any_tie,
                      .unit_count = units,
                      .workers = lo_workers_for(part, plan->seconds),
                      .run = run_unit,
                      .context = plan};
    LO_TRY(lo_part_run(part, &stage));
    lo_part_raise_bound(part, UINT64_MAX);
    part->proven = !part->search->any_tie;
    return LIGHTSOUT_OK;
}

lightsout_status lo_lines_search(lo_part *part) {
    lines_plan plan = {.part = part};
    lightsout_status status = make_plan(&plan, part);
    if (status == LIGHTSOUT_OK && plan.seconds < HUGE_VAL) {
        status = run(&plan);
    }
    release_plan(&plan);
    return status;
}
