#include "order/pairs.h"

#include "base/memory.h"

#include <string.h>

enum { SMALL_CLUSTER = 12 };

typedef struct {
    lo_ordering *ordering;
    lo_arranger *arranger;
    lo_press_plan *plan;
    lo_solution_list *solutions;
    uint64_t least_cost; /* of any press */
    uint8_t *closed;     /* by button: it takes no more pairs in this branch */
    uint8_t *serves;     /* by button: the stuck clusters that it is in or next to */
    uint32_t *choices;   /* a stack of the buttons that branches are to try */
    size_t choice_count;
    size_t choice_capacity;
    /* The plan in hand. A deeper level overwrites these. */
    uint32_t buttons[LO_MAX_PLAN];
    size_t count;
    uint32_t room[LO_MAX_PLAN];
    lo_press_cluster clusters[LO_MAX_PLAN];
} pairing;

static bool takes_pair(const pairing *self, uint32_t button) {
    return !self->closed[button] &&
           self->plan->game->limits[button] - self->plan->left[button] >= 2;
}

/* Writes the buttons in or next to the cluster that can take a pair, and returns how many. */
static size_t list_around(pairing *self, const lo_press_cluster *cluster, uint32_t *around) {
    const lo_links *neighbours = &self->plan->game->neighbours;
    uint32_t *listed = self->plan->labels;
    size_t count = 0;
    for (uint32_t member = 0; member < cluster->count; member++) {
        uint32_t button = cluster->buttons[member];
        uint32_t end = neighbours->starts[button + 1];
        for (uint32_t i = neighbours->starts[button]; i <= end; i++) {
            uint32_t other = i < end ? neighbours->items[i] : button;
            if (!listed[other] && takes_pair(self, other)) {
                listed[around[count++] = other] = 1;
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        listed[around[i]] = 0;
    }
    return count;
}

/* Counts the cluster at each button around it. Gives what it adds to the bound: the cheapest pair
 * there, or nothing if one of them could serve an earlier cluster too. */
static uint64_t claim(pairing *self, const uint32_t *around, size_t count) {
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        uint64_t cost =
            self->serves[around[i]]++ ? 0 : 2 * lo_press_cost(self->plan->game, around[i]);
        least = cost < least ? cost : least;
    }
    return least;
}

/* Drops each choice that leaves more stuck clusters than the pairs within the ceiling can serve. */
static size_t keep_affordable(pairing *self, uint64_t cost, size_t stuck, uint32_t *choices,
                              size_t count) {
    const lo_game *game = self->plan->game;
    size_t most_served = 1;
    for (uint32_t button = 0; button < game->size; button++) {
        most_served = lo_max(most_served, self->serves[button]);
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        size_t more = (stuck - self->serves[choices[i]] + most_served - 1) / most_served;
        if (lo_is_affordable(self->solutions, cost + 2 * (lo_press_cost(game, choices[i]) +
                                                          more * self->least_cost))) {
            choices[kept++] = choices[i];
        }
    }
    return kept;
}

/* Small clusters are always searched. Large ones are only `thoroughly`, when nothing else is stuck.
 */
static bool is_stuck(pairing *self, const lo_press_cluster *cluster, bool thoroughly) {
    return !lo_clusters_may_fit(self->plan->game, cluster, 1) ||
           ((cluster->presses > SMALL_CLUSTER) == thoroughly &&
            !lo_can_arrange(self->arranger, cluster->buttons, cluster->count));
}

/* Not for alternating play. A cluster with no order stays as it is, and stuck, until a pair is
 * added in it or next to it. Lists the choices of the stuck cluster that has the fewest, and none
 * where the plan is past mending within the ceiling. False where no cluster is stuck. */
static bool choose_at_stuck(pairing *self, uint64_t cost, uint32_t *choices, size_t *count) {
    size_t size = self->plan->game->size;
    size_t found =
        lo_press_plan_split(self->plan, self->buttons, self->count, self->room, self->clusters);
    memset(self->serves, 0, size);
    uint32_t *around = choices + size;
    uint64_t bound = cost;
    size_t stuck = 0;
    for (int thoroughly = 0; thoroughly < 2 && stuck == 0; thoroughly++) {
        for (const lo_press_cluster *at = self->clusters; at < self->clusters + found; at++) {
            if (!is_stuck(self, at, thoroughly)) {
                continue;
            }
            size_t listed = list_around(self, at, around);
            if (listed == 0 ||
                !lo_is_affordable(self->solutions, bound += claim(self, around, listed))) {
                *count = 0;
                return true;
            }
            if (stuck++ == 0 || listed < *count) {
                memcpy(choices, around, (*count = listed) * sizeof *choices);
            }
        }
    }
    *count = keep_affordable(self, cost, stuck, choices, *count);
    return stuck > 0;
}

/* Under alternating play, a pair anywhere can fill a turn. False where the plan has an order. */
static bool choose_anywhere(pairing *self, uint64_t cost, uint32_t *choices, size_t *count) {
    if (cost >= self->ordering->lower_bound &&
        lo_can_arrange(self->arranger, self->buttons, self->count)) {
        return false;
    }
    for (uint32_t button = 0; button < self->plan->game->size; button++) {
        if (takes_pair(self, button) &&
            lo_is_affordable(self->solutions, cost + 2 * lo_press_cost(self->plan->game, button))) {
            choices[(*count)++] = button;
        }
    }
    return true;
}

/* Lists the plan's buttons, and makes room for its choices. */
static bool prepare(pairing *self) {
    size_t size = self->plan->game->size;
    self->count = 0;
    for (uint32_t button = 0; button < size; button++) {
        if (self->plan->left[button]) {
            self->buttons[self->count++] = button;
        }
    }
    uint32_t *choices = lo_grow(self->choices, &self->choice_capacity,
                                self->choice_count + 2 * size, sizeof *choices);
    self->choices = choices ? choices : self->choices;
    return lo_ordering_allocated(self->ordering, choices) &&
           lo_ordering_spend(self->ordering, size / 4 + 2 * self->count);
}

/* Once a choice has been tried, the later ones leave that button alone, so no plan comes twice. */
static void extend(pairing *self, uint64_t cost, size_t presses) {
    if (presses > LO_MAX_PLAN) {
        lo_note_skipped(self->solutions, cost);
        return;
    }
    if (!prepare(self)) {
        return;
    }
    size_t first = self->choice_count;
    size_t count = 0;
    if (!(self->plan->game->alternating ? choose_anywhere : choose_at_stuck)(
            self, cost, self->choices + first, &count)) {
        lo_offer_arranged(self->arranger, self->buttons, self->count, cost);
        self->solutions->ceiling = cost;
        return;
    }
    self->choice_count += count;
    for (size_t i = first; i < first + count && !lo_ordering_halted(self->ordering); i++) {
        uint32_t button = self->choices[i];
        uint64_t raised = cost + 2 * lo_press_cost(self->plan->game, button);
        if (lo_is_affordable(self->solutions, raised)) {
            self->plan->left[button] += 2;
            extend(self, raised, presses + 2);
            self->plan->left[button] -= 2;
        }
        self->closed[button] = true;
    }
    while (self->choice_count > first) {
        self->closed[self->choices[--self->choice_count]] = false;
    }
}

static void extend_solution(void *user, uint64_t cost) {
    pairing *self = user;
    lo_press_plan_set(self->plan, &self->solutions->solution);
    if (lo_ordering_spend(self->ordering, self->plan->game->size) &&
        lo_press_plan_has_hope(self->plan)) {
        extend(self, cost, (size_t)lo_vector_support(&self->solutions->solution));
    }
}

/* With many different costs, a ceiling that rose only to the next of them would rise too slowly. */
static bool deepen(pairing *self) {
    lo_ordering *ordering = self->ordering;
    lo_solution_list *solutions = self->solutions;
    uint64_t first_bound = ordering->lower_bound;
    while (!ordering->proven) {
        uint64_t ceiling = ordering->lower_bound + (ordering->lower_bound - first_bound) / 8;
        solutions->ceiling = ceiling < ordering->cost ? ceiling : ordering->cost;
        lo_list_solutions(solutions);
        if (lo_ordering_halted(ordering)) {
            return true;
        }
        uint64_t skipped = solutions->least_skipped;
        lo_ordering_raise(ordering, skipped < ordering->cost ? skipped : ordering->cost);
        ordering->proven = skipped > ordering->cost || skipped == LO_NO_SEQUENCE;
        if (skipped <= solutions->ceiling) {
            return false;
        }
    }
    return true;
}

static uint64_t find_least_cost(const lo_game *game) {
    uint64_t least = LO_MAX_COST;
    for (uint32_t button = 0; button < game->size; button++) {
        uint64_t cost = lo_press_cost(game, button);
        least = cost < least ? cost : least;
    }
    return least;
}

bool lo_search_pairs(lo_arranger *arranger, lo_solution_list *solutions) {
    lo_ordering *ordering = arranger->ordering;
    size_t size = ordering->game.size;
    pairing *self = lo_alloc(1, sizeof *self);
    uint8_t *marks = lo_alloc(size, 2);
    bool can_go_on = false;
    if (lo_ordering_allocated(ordering, self && marks)) {
        self->ordering = ordering;
        self->arranger = arranger;
        self->plan = &arranger->plan;
        self->solutions = solutions;
        self->least_cost = find_least_cost(&ordering->game);
        self->closed = marks;
        self->serves = marks + size;
        solutions->most_generators = LO_MAX_GENERATORS;
        solutions->visit = extend_solution;
        solutions->user = self;
        can_go_on = deepen(self);
        lo_free(self->choices);
    }
    lo_free(self);
    lo_free(marks);
    return can_go_on;
}
