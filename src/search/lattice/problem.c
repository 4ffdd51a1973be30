#include "search/lattice/problem.h"

lo_count_range lo_count_range_of(lo_press_range presses, int64_t order, uint32_t cost) {
    int64_t limit = presses.limited ? presses.most : INT64_MAX;
    int64_t forwards = presses.both_ways ? order / 2 : order - 1;
    int64_t backwards = order - 1 - forwards;
    return (lo_count_range){.least = backwards < limit ? -backwards : -limit,
                            .most = forwards < limit ? forwards : limit,
                            .cost = cost};
}

void lo_coset_set_kernel(lo_count_coset *coset, const lo_span *kernel) {
    lo_coset_column *column = coset->columns;
    for (size_t j = 0; j < kernel->count; j++) {
        while (column->index != kernel->pivots[j]) {
            column++;
        }
        column->step = coset->member.states / kernel->orders[j];
        column->generator = &kernel->generators[j];
    }
}

/* As unsigned numbers, forward counts come before backward ones. */
static bool comes_first(const lo_lattice_problem *problem, const int64_t *counts) {
    for (size_t i = 0; i < problem->length; i++) {
        int64_t best = problem->best[problem->buttons[i]];
        if (counts[i] != best) {
            return (uint64_t)counts[i] < (uint64_t)best;
        }
    }
    return false;
}

void lo_lattice_offer(lo_lattice_problem *problem, const int64_t *counts) {
    int64_t left = problem->best_cost;
    for (size_t i = 0; i < problem->length; i++) {
        const lo_count_range *range = lo_range_at(problem, i);
        if (counts[i] < range->least || counts[i] > range->most ||
            lo_magnitude(counts[i]) > left / range->cost) {
            return;
        }
        left -= lo_magnitude(counts[i]) * range->cost;
    }
    if (left > 0 || !problem->found || comes_first(problem, counts)) {
        for (size_t i = 0; i < problem->length; i++) {
            problem->best[problem->buttons[i]] = counts[i];
        }
        problem->best_cost -= left;
        problem->found = true;
    }
}
