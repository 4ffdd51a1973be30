#include "search/lattice/backtrack.h"

#include "base/error.h"
#include "base/memory.h"

/* The counts that are left for one button: from `up` upwards, and from `down` downwards. */
typedef struct {
    int64_t up;
    int64_t down;
    int64_t step;
    int64_t cost_before; /* of the earlier buttons */
} choices;

static choices choices_at(const lo_lattice_problem *problem, size_t i, int64_t cost_before) {
    int64_t count = 0;
    int64_t step = 1;
    for (const lo_count_coset *coset = problem->cosets;
         coset < problem->cosets + problem->coset_count; coset++) {
        const lo_coset_column *column = lo_column_at(problem, coset, i);
        unsigned wanted = lo_column_value(column, &coset->member) % column->step;
        while (count % column->step != wanted) {
            count += step;
        }
        step *= column->step;
    }
    return (choices){count, count - step, step, cost_before};
}

/* Takes the count in range with the fewest presses. False if there is none. */
static bool take_next(choices *left, const lo_count_range *range, int64_t *count) {
    bool can_rise = left->up <= range->most;
    bool can_fall = left->down >= range->least;
    if (can_rise && (!can_fall || left->up <= -left->down)) {
        *count = left->up;
        left->up += left->step;
    } else {
        *count = left->down;
        left->down -= left->step;
    }
    return can_rise || can_fall;
}

/* Moves each coset's member to one with this count and the same earlier counts. Any such member
 * will do, so nothing has to be undone. Returns the work, in the steps of an attempt. */
static size_t commit(lo_lattice_problem *problem, size_t i, int64_t count) {
    size_t work = problem->coset_count;
    for (lo_count_coset *coset = problem->cosets; coset < problem->cosets + problem->coset_count;
         coset++) {
        const lo_coset_column *column = lo_column_at(problem, coset, i);
        int64_t gap = column->generator ? count - lo_column_value(column, &coset->member) : 0;
        unsigned times = (unsigned)lo_residue(gap, coset->member.states) / column->step;
        if (times > 0) {
            lo_vector_add(&coset->member, column->generator, times);
            work += coset->member.length / 32;
        }
    }
    return work;
}

bool lo_offer_greedy_counts(lo_lattice_problem *problem) {
    int64_t *counts = lo_alloc(problem->length, sizeof *counts);
    if (!counts) {
        return false;
    }
    for (size_t i = 0; i < problem->length; i++) {
        choices left = choices_at(problem, i, 0);
        take_next(&left, lo_range_at(problem, i), &counts[i]);
        commit(problem, i, counts[i]);
    }
    lo_lattice_offer(problem, counts);
    lo_free(counts);
    return true;
}

static lightsout_status try_all(lo_lattice_problem *problem, lo_attempt *attempt, choices *stack,
                                int64_t *counts) {
    stack[0] = choices_at(problem, 0, 0);
    for (size_t depth = 1; depth > 0;) {
        size_t i = depth - 1;
        const lo_count_range *range = lo_range_at(problem, i);
        int64_t spare = problem->best_cost - stack[i].cost_before;
        if (!take_next(&stack[i], range, &counts[i]) ||
            lo_magnitude(counts[i]) > spare / range->cost) {
            depth--;
            continue;
        }
        LO_TRY(lo_attempt_spend(attempt, commit(problem, i, counts[i])));
        if (depth < problem->length) {
            int64_t cost = stack[i].cost_before + lo_magnitude(counts[i]) * range->cost;
            stack[depth] = choices_at(problem, depth, cost);
            depth++;
            continue;
        }
        lo_lattice_offer(problem, counts);
        if (lo_lattice_is_settled(problem)) {
            return LIGHTSOUT_OK;
        }
    }
    problem->proven = true;
    return LIGHTSOUT_OK;
}

lightsout_status lo_backtrack(lo_lattice_problem *problem, lo_attempt *attempt) {
    choices *stack = lo_alloc(problem->length, sizeof *stack);
    int64_t *counts = lo_alloc(problem->length, sizeof *counts);
    lightsout_status status =
        stack && counts ? try_all(problem, attempt, stack, counts) : LIGHTSOUT_ERROR_MEMORY;
    lo_free(stack);
    lo_free(counts);
    return status;
}

double lo_backtrack_size(const lo_lattice_problem *problem) {
    double size = 1;
    for (size_t i = 0; i < problem->length; i++) {
        const lo_count_range *range = lo_range_at(problem, i);
        int64_t step = choices_at(problem, i, 0).step;
        int64_t counts = (range->most - range->least + step) / step;
        size *= (double)counts;
    }
    return size;
}
