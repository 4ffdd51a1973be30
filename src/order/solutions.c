#include "order/solutions.h"

static uint64_t cost_between(const lo_solution_list *list, size_t first, size_t end) {
    const uint32_t *costs = list->ordering->game.puzzle->costs;
    uint64_t cost = 0;
    for (; first < end; first += 64) {
        uint64_t bits = lo_bit_window(list->solution.words, first);
        bits &= end - first < 64 ? ((uint64_t)1 << (end - first)) - 1 : UINT64_MAX;
        cost += costs ? 0 : (uint64_t)__builtin_popcountll(bits);
        for (; costs && bits; bits &= bits - 1) {
            cost += costs[first + (size_t)__builtin_ctzll(bits)];
        }
    }
    return cost;
}

/* Visits the solution, and its sums with the generators from `first` on. A generator presses its
 * pivot and changes nothing before it, so the cost up to there holds for all that follows. */
static void descend(lo_solution_list *list, size_t first, unsigned depth) {
    const lo_span *kernel = list->kernel;
    size_t end = list->solution.length;
    uint64_t cost = cost_between(list, 0, end);
    if (lo_ordering_spend(list->ordering, 1 + end / 64 + kernel->count - first) &&
        lo_is_affordable(list, cost)) {
        list->visit(list->user, cost);
    }
    for (size_t j = kernel->count; j-- > first && !lo_ordering_halted(list->ordering);) {
        cost -= cost_between(list, kernel->pivots[j], end);
        end = kernel->pivots[j];
        uint64_t settled = cost + lo_press_cost(&list->ordering->game, (uint32_t)end);
        if (depth == list->most_generators) {
            lo_note_skipped(list, settled);
        } else if (list->ordering->game.limits[end] && lo_is_affordable(list, settled)) {
            lo_vector_add(&list->solution, &kernel->generators[j], 1);
            descend(list, j + 1, depth + 1);
            lo_vector_add(&list->solution, &kernel->generators[j], 1);
        }
    }
}

void lo_list_solutions(lo_solution_list *list) {
    for (size_t j = 0; j < list->kernel->count; j++) {
        if (lo_bit(list->solution.words, list->kernel->pivots[j])) {
            lo_vector_add(&list->solution, &list->kernel->generators[j], 1);
        }
    }
    list->least_skipped = LO_NO_SEQUENCE;
    descend(list, 0, 0);
}
