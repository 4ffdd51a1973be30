#include "order/order.h"

#include "base/error.h"
#include "base/memory.h"
#include "check/check.h"
#include "order/boards.h"
#include "order/pairs.h"
#include "order/wander.h"

#include <string.h>

enum { FIRST_BUDGET = 1 << 12, STEPS_OF_GRACE = 1 << 16 };

typedef struct {
    lo_ordering ordering;
    lo_arranger arranger;
    lo_solution_list solutions;
    lo_vector *guide;    /* the plain solution that wandering follows */
    uint64_t guide_cost; /* LO_NO_SEQUENCE while it is one that has no hope */
    lo_random random;
    bool any_will_do;
    bool plans_fit;
    bool boards_fit;
} job;

static void consider_guide(void *user, uint64_t cost) {
    job *work = user;
    lo_press_plan_set(&work->arranger.plan, &work->solutions.solution);
    if (lo_ordering_spend(&work->ordering, work->ordering.game.size) &&
        lo_press_plan_has_hope(&work->arranger.plan)) {
        lo_vector_assign(work->guide, &work->solutions.solution);
        work->guide_cost = cost;
        work->solutions.ceiling = cost - 1;
    }
}

/* False when halted. */
static bool seek_guide(job *work, unsigned most_generators) {
    lo_solution_list *solutions = &work->solutions;
    solutions->most_generators = most_generators;
    solutions->ceiling = work->guide_cost - 1;
    solutions->visit = consider_guide;
    solutions->user = work;
    lo_list_solutions(solutions);
    return !lo_ordering_halted(&work->ordering);
}

/* Looks for the cheapest plain solution that parity and the last press do not rule out. A cubic
 * that is 0 on all sums of up to three generators is 0 everywhere: a smallest term would show
 * there. */
static bool run_parity(job *work) {
    lo_ordering *ordering = &work->ordering;
    if (work->guide_cost <= ordering->lower_bound || !work->solutions.kernel) {
        return false;
    }
    if (work->guide_cost == LO_NO_SEQUENCE && lo_hope_is_cubic(&ordering->game)) {
        ordering->proven = seek_guide(work, 3) && work->guide_cost == LO_NO_SEQUENCE;
    }
    if (ordering->proven || !seek_guide(work, LO_MAX_GENERATORS)) {
        return true;
    }
    uint64_t skipped = work->solutions.least_skipped;
    lo_ordering_raise(ordering, skipped < work->guide_cost ? skipped : work->guide_cost);
    ordering->proven = ordering->lower_bound == LO_NO_SEQUENCE;
    return false;
}

/* It proves nothing, so with a sequence in hand it goes on only while another method does. */
static bool run_wander(job *work) {
    if (work->guide_cost == LO_NO_SEQUENCE) {
        return false;
    }
    work->ordering.budget *= work->ordering.cost == LO_NO_SEQUENCE ? 8 : 1;
    lo_wander(&work->ordering, work->guide, &work->random, work->any_will_do);
    return work->ordering.cost == LO_NO_SEQUENCE;
}

static bool run_pairs(job *work) {
    work->plans_fit = work->plans_fit && lo_search_pairs(&work->arranger, &work->solutions);
    return work->plans_fit;
}

static bool run_boards(job *work) {
    work->boards_fit = work->boards_fit && lo_search_boards(&work->ordering);
    return work->boards_fit;
}

static const struct {
    const char *name;
    bool (*run)(job *work); /* whether it asks for another round */
    unsigned share;
} METHODS[] = {
    {"order-parity", run_parity, 4},
    {"order-wander", run_wander, 1},
    {"order-pairs", run_pairs, 16},
    {"order-boards", run_boards, 2},
};
enum { METHOD_COUNT = sizeof METHODS / sizeof *METHODS };

static bool is_done(const job *work) {
    const lo_ordering *ordering = &work->ordering;
    return ordering->proven || ordering->status != LIGHTSOUT_OK ||
           (work->any_will_do && ordering->cost != LO_NO_SEQUENCE) ||
           (ordering->control->settings->any_fewest && ordering->cost == ordering->lower_bound);
}

/* Nothing foretells which method will do, so they take turns, with budgets that grow. Budgets are
 * in steps, so that the clock has no say in the answer. */
static void take_turns(job *work, lo_timings *timings) {
    lo_ordering *ordering = &work->ordering;
    const char *only = ordering->control->settings->tuning.method;
    int64_t budget = FIRST_BUDGET;
    for (bool again = true; again; budget *= budget < INT64_MAX / 256 ? 4 : 1) {
        again = false;
        for (size_t i = 0; i < METHOD_COUNT && !is_done(work); i++) {
            if (!only || strcmp(only, METHODS[i].name) == 0) {
                ordering->budget = budget * METHODS[i].share;
                bool was_open = ordering->lower_bound < ordering->cost;
                again |= METHODS[i].run(work);
                lo_lap(timings, METHODS[i].name, 0,
                       ordering->proven || (was_open && ordering->lower_bound == ordering->cost));
            }
        }
    }
}

static bool can_press_any(const lo_game *game) {
    for (uint32_t button = 0; button < game->size; button++) {
        if (game->limits[button]) {
            return true;
        }
    }
    return false;
}

static lightsout_status search(job *work, const lightsout_puzzle *puzzle, lo_timings *timings) {
    lo_ordering *ordering = &work->ordering;
    LO_TRY(lo_game_init(&ordering->game, puzzle, ordering->control->error));
    if (!lo_arranger_init(&work->arranger, ordering) ||
        !lo_vector_clone(&work->solutions.solution, work->guide)) {
        return lo_out_of_memory(ordering->control->error);
    }
    lo_press_plan_set(&work->arranger.plan, work->guide);
    work->guide_cost = lo_press_plan_has_hope(&work->arranger.plan)
                           ? lo_vector_cost(work->guide, puzzle->costs)
                           : LO_NO_SEQUENCE;
    if (lo_count_wrong(puzzle, &puzzle->layers[LIGHTSOUT_START]) == 0) {
        lo_ordering_offer(ordering, NULL, 0);
        ordering->proven = true;
    } else if (!can_press_any(&ordering->game)) {
        ordering->proven = true;
        lo_lap(timings, METHODS[0].name, 0, true);
    }
    take_turns(work, timings);
    return ordering->status == LIGHTSOUT_STOPPED ? LIGHTSOUT_OK : ordering->status;
}

static lightsout_status give_answer(const lo_ordering *ordering, size_t plain_stages,
                                    lightsout_result *result) {
    size_t buttons = ordering->game.size;
    if (ordering->cost == LO_NO_SEQUENCE) {
        /* The search for the cheapest plain solution is no part of this proof. */
        for (size_t i = 0; i < plain_stages; i++) {
            result->timings.lines[i].proved = false;
        }
        lo_result_clear(result, LIGHTSOUT_IMPOSSIBLE);
        return ordering->proven ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED;
    }
    int64_t *order = lo_result_new_list(result, LIGHTSOUT_ORDER, ordering->length);
    int64_t *counts = lo_result_new_list(result, LIGHTSOUT_COUNTS, buttons);
    if (!order || !counts) {
        return lo_out_of_memory(ordering->control->error);
    }
    lo_vector_fill(&result->solution, 0);
    for (size_t turn = 0; turn < ordering->length; turn++) {
        counts[order[turn] = ordering->best[turn]]++;
        lo_flip_bit(result->solution.words, ordering->best[turn]);
    }
    result->presses = ordering->length;
    result->cost = ordering->cost;
    result->lower_bound = ordering->proven ? ordering->cost : ordering->lower_bound;
    result->outcome = result->lower_bound == result->cost ? LIGHTSOUT_OPTIMAL : LIGHTSOUT_FEASIBLE;
    result->ties_open = result->outcome == LIGHTSOUT_OPTIMAL && !ordering->proven;
    return LIGHTSOUT_OK;
}

lightsout_status lo_find_order(const lightsout_puzzle *puzzle, const lo_span *kernel,
                               lightsout_goal goal, lo_control *control, lightsout_result *result) {
    /* Even a search that starts out of time gets far enough to find most boards a sequence. */
    job work = {.ordering = {.control = control,
                             .cost = LO_NO_SEQUENCE,
                             .lower_bound = result->lower_bound,
                             .until_poll = STEPS_OF_GRACE},
                .solutions = {.ordering = &work.ordering, .kernel = kernel},
                .guide = &result->solution,
                .any_will_do = goal == LIGHTSOUT_GOAL_ANY,
                .plans_fit = kernel != NULL,
                .boards_fit = true};
    size_t plain_stages = result->timings.count;
    lightsout_status status = search(&work, puzzle, &result->timings);
    if (status == LIGHTSOUT_OK) {
        status = give_answer(&work.ordering, plain_stages, result);
    }
    lo_vector_release(&work.solutions.solution);
    lo_arranger_release(&work.arranger);
    lo_game_release(&work.ordering.game);
    lo_free(work.ordering.best);
    return status;
}
