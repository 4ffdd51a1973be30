#include "order/arrange.h"

#include "base/memory.h"

enum { MOST_KNOWN_WORDS = 1 << 23 };

bool lo_arranger_init(lo_arranger *arranger, lo_ordering *ordering) {
    size_t room = (LO_MAX_PLAN + 1) * lo_min(ordering->game.size, LO_MAX_PLAN);
    *arranger = (lo_arranger){.ordering = ordering,
                              .precedence = lo_precedence_new(),
                              .room = lo_alloc_aligned(room, sizeof *arranger->room),
                              .clusters = lo_alloc_aligned(room, sizeof *arranger->clusters)};
    return lo_press_plan_init(&arranger->plan, &ordering->game) && arranger->precedence &&
           arranger->room && arranger->clusters;
}

void lo_arranger_release(lo_arranger *arranger) {
    lo_press_plan_release(&arranger->plan);
    lo_positions_release(&arranger->known);
    lo_free(arranger->precedence);
    lo_free(arranger->room);
    lo_free(arranger->clusters);
}

/* Only the lights under the planned buttons bear on the order, so other plans meet the same keys.
 * A button takes 24 bits and its presses 8. The lights follow, after the state that is needed. */
static uint32_t make_key(lo_arranger *self, const uint32_t *buttons, size_t count) {
    const lo_game *game = self->plan.game;
    uint32_t length = 0;
    uint32_t lights = 2 | lo_needs_lit(game, game->turn);
    for (size_t i = 0; i < count; i++) {
        uint32_t button = buttons[i];
        if (self->plan.left[button]) {
            self->key[length++] = button << 8 | self->plan.left[button];
            lights = lights << 1 | game->lit[button];
            if (lights >> 31) {
                self->key[length++] = lights;
                lights = 1;
            }
        }
    }
    self->key[length++] = lights;
    return length;
}

static void remember(lo_arranger *self, const uint32_t *buttons, size_t count, bool has_order) {
    uint32_t length = make_key(self, buttons, count);
    if (self->known.used + length + 2 > MOST_KNOWN_WORDS) {
        lo_positions_release(&self->known);
    }
    uint32_t entry = lo_positions_add(&self->known, self->key, length, 1);
    if (lo_ordering_allocated(self->ordering, entry)) {
        *lo_position_values(&self->known, entry) = has_order;
    }
}

static bool can_come_first(lo_arranger *self, uint32_t button, const uint32_t *buttons,
                           size_t count) {
    lo_press_plan *plan = &self->plan;
    if (!plan->left[button] || !lo_may_press(plan->game, button)) {
        return false;
    }
    plan->left[button]--;
    lo_play(plan->game, button);
    bool has_order = lo_can_arrange(self, buttons, count);
    lo_take_back(plan->game, button);
    plan->left[button]++;
    return has_order;
}

static bool can_come_last(lo_arranger *self, uint32_t button, const uint32_t *buttons,
                          size_t count) {
    lo_press_plan *plan = &self->plan;
    plan->left[button]--;
    lo_flip_lights(plan->game, button, plan->end);
    bool has_order = lo_can_arrange(self, buttons, count);
    lo_flip_lights(plan->game, button, plan->end);
    plan->left[button]++;
    return has_order;
}

/* Whether the button has one press left, and its neighbours have one between them. */
static bool is_leaf(const lo_press_plan *plan, uint32_t button) {
    const lo_links *neighbours = &plan->game->neighbours;
    uint32_t presses = 0;
    for (uint32_t i = neighbours->starts[button]; i < neighbours->starts[button + 1]; i++) {
        presses += plan->left[neighbours->items[i]];
    }
    return plan->left[button] == 1 && presses == 1;
}

/* On symmetric wiring, a leaf's light changes just once before its press, if at all. So where every
 * press needs the same state, a leaf that is ready must come before its neighbour, and one that is
 * not must come after. No other press minds where, so it may as well be the first, or the last. */
static bool search_order(lo_arranger *self, const uint32_t *buttons, size_t count) {
    const lo_game *game = self->plan.game;
    bool has_order = false;
    if (lo_settle_precedence(self->precedence, self->ordering, &self->plan, buttons, count,
                             &has_order)) {
        return has_order;
    }
    for (size_t i = 0; game->symmetric && !game->alternating && i < count; i++) {
        if (is_leaf(&self->plan, buttons[i])) {
            return (lo_may_press(game, buttons[i]) ? can_come_first : can_come_last)(
                self, buttons[i], buttons, count);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (can_come_first(self, buttons[i], buttons, count)) {
            return true;
        }
    }
    return false;
}

static bool recall_or_search(lo_arranger *self, const uint32_t *buttons, size_t count) {
    uint32_t entry = lo_positions_find(&self->known, self->key, make_key(self, buttons, count));
    if (entry) {
        return *lo_position_values(&self->known, entry);
    }
    bool has_order = search_order(self, buttons, count);
    if (!lo_ordering_halted(self->ordering)) {
        remember(self, buttons, count, has_order);
    }
    return has_order;
}

/* Where every press needs the same state, each cluster can be played by itself. */
bool lo_can_arrange(lo_arranger *self, const uint32_t *buttons, size_t count) {
    if (!lo_ordering_spend(self->ordering, 2 * count)) {
        return false;
    }
    lo_press_cluster *clusters = self->clusters + self->top;
    size_t found =
        lo_press_plan_split(&self->plan, buttons, count, self->room + self->top, clusters);
    bool has_order = lo_clusters_may_fit(self->plan.game, clusters, found);
    if (self->plan.game->alternating) {
        return has_order && (found == 0 || recall_or_search(self, buttons, count));
    }
    self->top += count;
    for (size_t i = 0; i < found && has_order; i++) {
        has_order = recall_or_search(self, clusters[i].buttons, clusters[i].count);
    }
    self->top -= count;
    return has_order;
}

void lo_offer_arranged(lo_arranger *self, const uint32_t *buttons, size_t count, uint64_t cost) {
    lo_ordering *ordering = self->ordering;
    lo_press_plan *plan = &self->plan;
    uint32_t order[LO_MAX_PLAN];
    size_t length = 0;
    bool tied = cost == ordering->cost;
    for (size_t i = 0; cost > 0 && i < count && !(tied && buttons[i] > ordering->best[length]);) {
        uint32_t button = buttons[i++];
        /* To follow the best sequence needs no proof that the rest has an order. To leave it does.
         */
        bool follows = tied && button == ordering->best[length];
        if (follows ? plan->left[button] > 0 : can_come_first(self, button, buttons, count)) {
            tied = follows;
            plan->left[order[length++] = button]--;
            lo_play(plan->game, button);
            cost -= lo_press_cost(plan->game, button);
            i = 0;
        }
    }
    if (cost == 0) {
        lo_ordering_offer(ordering, order, length);
    }
    while (length-- > 0) {
        lo_take_back(plan->game, order[length]);
        plan->left[order[length]]++;
    }
}
