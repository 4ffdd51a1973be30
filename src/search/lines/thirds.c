/* A solution's floor is the sum of three, one for each class of lines. Call what a class has above
 * its own least floor its excess. If the three sum to at most S, then the two smallest, x and y,
 * have x + y + max(x, y) <= S. So list each class's choices up to an excess of S / 2, try each such
 * pair, and price the third class that it implies. S rises until it covers the best solution. */
#include "search/lines/thirds.h"

#include "base/error.h"
#include "search/lines/classes.h"
#include "search/lines/finish.h"
#include "search/run/units.h"
#include "search/span/prices.h"
#include "search/span/rough.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 14, MAX_LISTED = 1 << 22, UNITS_A_CLASS = 256 };

typedef struct {
    int16_t excess;
    uint8_t choices[MAX_DEPTH];
} candidate;

typedef struct {
    lo_descent descent;
    lo_doll doll;
    int least;
    candidate *list; /* by excess */
    size_t count;
    size_t capacity;
    /* By level, and by choices in this class and the next: the choice in the third. */
    uint8_t *implied[MAX_DEPTH];
    lightsout_status status;
} third;

typedef struct {
    lo_part *part;
    lo_layout layout;
    lo_line_classes classes;
    third thirds[LO_THIRDS];
    double seconds;
    int least; /* of all three */
    int slack; /* S */
} thirds_plan;

static lightsout_status make_plan(thirds_plan *plan, const lo_part *part) {
    plan->seconds = HUGE_VAL;
    LO_TRY(lo_layout_init(&plan->layout, part));
    LO_TRY(lo_line_classes_init(&plan->classes, &plan->layout) ? LIGHTSOUT_OK
                                                               : LIGHTSOUT_ERROR_MEMORY);
    if (plan->classes.found) {
        const lo_line_view *view = plan->classes.views;
        double bits = 0;
        for (size_t row = 0; row < plan->layout.rows; row++) {
            bits += lo_rough_log2((double)view->counts[row]);
        }
        double entries = (double)(view->line_count * plan->layout.most_line_moves);
        double pairs = 30 * lo_rough_power(bits * 2 / 3);
        plan->seconds = (15 * lo_doll_seconds(&plan->layout, view) + pairs * entries * 0.5e-9) *
                        lo_doll_looseness(part);
    }
    return LIGHTSOUT_OK;
}

static void free_plan(thirds_plan *plan) {
    if (!plan) {
        return;
    }
    for (third *each = plan->thirds; each < plan->thirds + LO_THIRDS; each++) {
        for (size_t level = 0; level < MAX_DEPTH; level++) {
            lo_free(each->implied[level]);
        }
        lo_free(each->list);
        lo_free(each->descent.sums);
        lo_doll_release(&each->doll);
    }
    lo_line_classes_release(&plan->classes);
    lo_layout_release(&plan->layout);
    lo_free(plan);
}

double lo_thirds_estimate(const lo_part *part) {
    thirds_plan *plan = lo_alloc(1, sizeof *plan);
    double seconds = plan && make_plan(plan, part) == LIGHTSOUT_OK ? plan->seconds : HUGE_VAL;
    free_plan(plan);
    return seconds;
}

/* The classes have as many digits in each row, so their levels are alike. */
static bool tabulate_level(thirds_plan *plan, size_t c, size_t index) {
    const lo_doll_level *level = &plan->thirds[c].doll.levels[index];
    uint8_t *implied = plan->thirds[c].implied[index] = lo_alloc(level->choices, level->choices);
    for (size_t pair = 0; implied && pair < level->choices * level->choices; pair++) {
        for (size_t row = level->end_row, weight = 1; row-- > level->first_row;) {
            size_t count = plan->classes.views[c].counts[row];
            size_t digits = pair / level->choices / weight % count * count + pair / weight % count;
            implied[pair] =
                (uint8_t)(implied[pair] + weight * plan->classes.thirds[c][row][digits]);
            weight *= count;
        }
    }
    return implied != NULL;
}

static lightsout_status start_class(thirds_plan *plan, size_t c) {
    third *self = &plan->thirds[c];
    LO_TRY(lo_doll_init(&self->doll, &plan->layout, &plan->classes.views[c], plan->part));
    LO_TRY(self->doll.depth <= MAX_DEPTH ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_LIMIT);
    bool made = lo_descent_init(&self->descent, &self->doll);
    for (size_t level = 0; made && level < self->doll.depth; level++) {
        made = tabulate_level(plan, c, level);
    }
    LO_TRY(made ? lo_descend(&self->descent, 0) : LIGHTSOUT_ERROR_MEMORY);
    self->least = self->descent.ceiling + 1;
    return LIGHTSOUT_OK;
}

static lightsout_status keep(lo_descent *descent, int floor) {
    third *self = (third *)descent;
    LO_TRY(self->count < MAX_LISTED ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_LIMIT);
    candidate *list = lo_grow(self->list, &self->capacity, self->count + 1, sizeof *list);
    LO_TRY(list ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY);
    self->list = list;
    list[self->count].excess = (int16_t)(floor - self->least);
    memcpy(list[self->count++].choices, descent->choices, MAX_DEPTH);
    return LIGHTSOUT_OK;
}

static int least_excess_first(const void *left, const void *right) {
    const candidate *first = left;
    const candidate *second = right;
    return first->excess != second->excess ? first->excess - second->excess
                                           : memcmp(first->choices, second->choices, MAX_DEPTH);
}

static lightsout_status list_class(thirds_plan *plan, size_t c) {
    third *self = &plan->thirds[c];
    self->count = 0;
    self->descent.reach = keep;
    self->descent.ceiling = self->least + plan->slack / 2;
    LO_TRY(lo_descend(&self->descent, 0));
    qsort(self->list, self->count, sizeof *self->list, least_excess_first);
    return LIGHTSOUT_OK;
}

typedef struct {
    thirds_plan *plan;
    lightsout_status (*step)(thirds_plan *plan, size_t c);
    atomic_uint next;
} class_work;

static void take_classes(void *context, unsigned worker) {
    (void)worker;
    class_work *work = context;
    for (unsigned c = work->next++; c < LO_THIRDS; c = work->next++) {
        work->plan->thirds[c].status = work->step(work->plan, c);
    }
}

static lightsout_status for_each_class(thirds_plan *plan,
                                       lightsout_status (*step)(thirds_plan *plan, size_t c)) {
    class_work work = {plan, step, 0};
    lo_parallel(lo_workers_for(plan->part, plan->seconds / 30) > 1 ? LO_THIRDS : 1, take_classes,
                &work);
    for (size_t c = 0; c < LO_THIRDS; c++) {
        LO_TRY(plan->thirds[c].status);
    }
    return LIGHTSOUT_OK;
}

static void finish_pair(const thirds_plan *plan, size_t c, const candidate *one,
                        const candidate *next, lo_finisher *finisher) {
    uint8_t moves[LO_MAX_ROWS];
    uint8_t digits[LO_MAX_ROWS];
    lo_doll_digits(&plan->thirds[c].doll, one->choices, moves);
    lo_doll_digits(&plan->thirds[c].doll, next->choices, digits);
    for (size_t row = 0; row < plan->layout.rows; row++) {
        size_t pair = moves[row] * plan->classes.views[c].counts[row] + digits[row];
        moves[row] = plan->classes.moves[c][row][pair];
    }
    lo_finish(finisher, moves);
}

/* A pair past the slack is priced too, where it may improve on the best solution. */
static lightsout_status pair_with(const thirds_plan *plan, size_t c, const candidate *one,
                                  lo_finisher *finisher, lo_pacer *pacer) {
    const third *next = &plan->thirds[(c + 1) % LO_THIRDS];
    const third *last = &plan->thirds[(c + 2) % LO_THIRDS];
    const lo_doll *doll = &last->doll;
    for (const candidate *other = next->list; other < next->list + next->count; other++) {
        int both = one->excess + other->excess;
        int larger = one->excess > other->excess ? one->excess : other->excess;
        int room = lo_doll_ceiling(doll, plan->part) - plan->least;
        if (both + larger > (room < plan->slack ? room : plan->slack)) {
            break;
        }
        const int16_t *prices[MAX_DEPTH];
        for (size_t level = 0; level < doll->depth; level++) {
            size_t pair = one->choices[level] * doll->levels[level].choices + other->choices[level];
            prices[level] = doll->levels[level].by_choice +
                            plan->thirds[c].implied[level][pair] * doll->entries;
        }
        int floor = doll->kernels->least_sums(prices, doll->depth, doll->view->line_count,
                                              plan->layout.most_line_moves);
        if (both + floor - last->least <= room) {
            finish_pair(plan, c, one, other, finisher);
        }
        LO_TRY(lo_pace(pacer, doll->entries));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status run_unit(void *context, unsigned worker, uint64_t unit) {
    (void)worker;
    const thirds_plan *plan = context;
    size_t c = (size_t)(unit % LO_THIRDS);
    const third *self = &plan->thirds[c];
    size_t first = (size_t)(unit / LO_THIRDS);
    if (first >= self->count) {
        return LIGHTSOUT_OK;
    }
    lo_pacer pacer = {self->doll.control, 0};
    lo_finisher finisher;
    lightsout_status status = lo_finisher_init(&finisher, &plan->layout, plan->part)
                                  ? LIGHTSOUT_OK
                                  : LIGHTSOUT_ERROR_MEMORY;
    for (size_t i = first; status == LIGHTSOUT_OK && i < self->count; i += UNITS_A_CLASS) {
        status = pair_with(plan, c, &self->list[i], &finisher, &pacer);
    }
    lo_finisher_release(&finisher);
    return status;
}

static lightsout_status run(thirds_plan *plan) {
    lo_part *part = plan->part;
    const lo_doll *doll = &plan->thirds[0].doll;
    LO_TRY(for_each_class(plan, start_class));
    for (size_t c = 0; c < LO_THIRDS; c++) {
        plan->least += plan->thirds[c].least;
    }
    for (int stride = 2 + plan->least / 64;; plan->slack += stride) {
        int room = lo_doll_ceiling(doll, part) - plan->least;
        plan->slack = room < plan->slack + stride / 2 ? room : plan->slack;
        if (room >= 0) {
            LO_TRY(for_each_class(plan, list_class));
            size_t listed = plan->thirds[0].count;
            lo_stage stage = {.method = "thirds",
                              .variant = 2 * (uint64_t)plan->slack + part->search->any_tie,
                              .unit_count = (uint64_t)LO_THIRDS * UNITS_A_CLASS,
                              .workers = lo_workers_for(part, (double)listed * 1e-6),
                              .run = run_unit,
                              .context = plan};
            LO_TRY(lo_part_run(part, &stage));
        }
        if (lo_doll_ceiling(doll, part) <= plan->least + plan->slack) {
            lo_part_raise_bound(part, UINT64_MAX);
            part->proven = !part->search->any_tie;
            return LIGHTSOUT_OK;
        }
        lo_part_raise_bound(part, (uint64_t)(plan->least + plan->slack + 1) << doll->shift);
    }
}

lightsout_status lo_thirds_search(lo_part *part) {
    thirds_plan *plan = lo_alloc(1, sizeof *plan);
    lightsout_status status = plan ? make_plan(plan, part) : LIGHTSOUT_ERROR_MEMORY;
    if (status == LIGHTSOUT_OK && plan->seconds < HUGE_VAL) {
        plan->part = part;
        status = run(plan);
    }
    free_plan(plan);
    return status == LIGHTSOUT_ERROR_LIMIT ? LIGHTSOUT_OK : status;
}
