#include "search/listing/walk.h"

#include "base/memory.h"
#include "search/run/pacer.h"
#include "search/run/units.h"
#include "search/span/members.h"
#include "search/span/prices.h"

#include <math.h>

enum {
    TINY_MEMBERS = 64, /* a split reads every button, which is 64 steps' worth of words */
    STACK_WORDS = 64,
    WORDS_PER_UNIT = 1 << 20
};
static const double SPLIT_SECONDS = 3e-6;

/* Leaves in `best` the first of the cheapest members of its coset, and its cost in `cost`. */
static lightsout_status walk(const lo_search *search, const uint32_t *costs, const lo_span *span,
                             lo_vector *best, uint64_t *cost) {
    uint64_t small[STACK_WORDS];
    size_t words = lo_vector_word_count(best);
    lo_vector current = {best->length, best->states, small};
    if (words > STACK_WORDS && !lo_vector_init(&current, best->length, best->states)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    lo_vector_assign(&current, best);
    lo_prices prices = lo_search_prices(search, costs);
    *cost = lo_search_cost(search, best, costs);
    lightsout_status status = LIGHTSOUT_OK;
    uint8_t digits[LO_MAX_DIGITS] = {0};
    lo_pacer pacer = {search->control, 0};
    for (size_t j = 0; lo_gray_step(digits, span, &j);) {
        status = lo_pace(&pacer, costs ? best->length : words + 8);
        if (status != LIGHTSOUT_OK) {
            break;
        }
        uint64_t price =
            lo_add_and_price(&prices, &current, &current, &span->generators[j], UINT64_MAX);
        if (price < *cost || (price == *cost && lo_vector_compare(&current, best) < 0)) {
            *cost = price;
            lo_vector_assign(best, &current);
        }
    }
    if (words > STACK_WORDS) {
        lo_vector_release(&current);
    }
    return status;
}

static bool is_tiny(const lo_search *search) {
    double members = lo_member_count(search->kernel);
    lo_prices prices = lo_search_prices(search, search->costs);
    return members <= TINY_MEMBERS ||
           members * lo_pricing_seconds(&prices, search->solution) <= SPLIT_SECONDS;
}

lightsout_status lo_walk_shortcut(lo_search *search) {
    if (!search->kernel || !is_tiny(search)) {
        return LIGHTSOUT_OK;
    }
    uint64_t cost = 0;
    lightsout_status status = walk(search, search->costs, search->kernel, search->solution, &cost);
    search->proven = status == LIGHTSOUT_OK;
    search->lower_bound = search->proven ? cost : 0;
    return status;
}

double lo_walk_estimate(const lo_part *part) {
    double members = lo_member_count(&part->kernel);
    lo_prices prices = lo_part_prices(part);
    return members > LO_MAX_LISTED ? HUGE_VAL
                                   : members * lo_pricing_seconds(&prices, &part->offset);
}

/* A unit is one choice for the first `head` generators. */
typedef struct {
    lo_part *part;
    size_t head;
} walk_plan;

static lightsout_status walk_unit(void *context, unsigned worker, uint64_t unit) {
    (void)worker;
    const walk_plan *plan = context;
    lo_part *part = plan->part;
    lo_vector best;
    if (!lo_vector_clone(&best, &part->offset)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    lo_add_choice(&best, &part->kernel, plan->head, unit);
    lo_span tail = lo_span_slice(&part->kernel, plan->head, part->kernel.count);
    uint64_t cost = 0;
    lightsout_status status = walk(part->search, part->costs, &tail, &best, &cost);
    if (cost <= lo_part_best_cost(part)) {
        lo_part_offer(part, &best);
    }
    lo_vector_release(&best);
    return status;
}

lightsout_status lo_walk_search(lo_part *part) {
    const lo_span *kernel = &part->kernel;
    double most = (double)lo_max(WORDS_PER_UNIT / (lo_vector_word_count(&part->offset) + 8), 256);
    size_t limit = part->search->control->settings->tuning.list_limit;
    walk_plan plan = {part, 0};
    lo_stage stage = {.method = "walk", .run = walk_unit, .context = &plan};
    while (lo_choice_count(kernel, plan.head, kernel->count) > (limit ? (double)limit : most)) {
        plan.head++;
    }
    stage.variant = plan.head;
    stage.unit_count = lo_exact_choices(kernel, plan.head);
    stage.workers = lo_workers_for(part, lo_walk_estimate(part));
    lightsout_status status = lo_part_run(part, &stage);
    part->proven = status == LIGHTSOUT_OK;
    return status;
}
