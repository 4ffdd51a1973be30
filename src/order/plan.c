#include "order/plan.h"

#include "base/memory.h"

#include <string.h>

bool lo_press_plan_init(lo_press_plan *plan, lo_game *game) {
    *plan = (lo_press_plan){game, lo_alloc(game->size, sizeof *plan->left), lo_alloc(game->size, 1),
                            lo_alloc(game->size, sizeof *plan->labels)};
    return plan->left && plan->end && plan->labels;
}

void lo_press_plan_release(lo_press_plan *plan) {
    lo_free(plan->left);
    lo_free(plan->end);
    lo_free(plan->labels);
}

void lo_press_plan_set(lo_press_plan *plan, const lo_vector *solution) {
    memcpy(plan->end, plan->game->lit, plan->game->size);
    for (uint32_t button = 0; button < plan->game->size; button++) {
        if ((plan->left[button] = lo_bit(solution->words, button))) {
            lo_flip_lights(plan->game, button, plan->end);
        }
    }
}

/* A press finds its light as it is now, changed once by each earlier press that reaches it. Add
 * that up over all presses. On symmetric wiring, two presses of neighbours add 1, whichever comes
 * first, and so do two presses of a button that changes its own light. So whether an odd number of
 * presses find their light on does not depend on the order. This is one button's share of the sum,
 * without its neighbours. */
static uint32_t own_parity(const lo_press_plan *plan, uint32_t button) {
    uint32_t left = plan->left[button];
    return (left & plan->game->lit[button]) ^ (left / 2 & plan->game->flips_own[button]);
}

static uint32_t shared_parity(const lo_press_plan *plan, uint32_t button, uint32_t neighbour) {
    return plan->left[button] & plan->left[neighbour] & (neighbour < button);
}

/* The state that a button's light has just before it is pressed as the last of its cluster. */
static bool state_at_end(const lo_press_plan *plan, uint32_t button) {
    return plan->end[button] ^ plan->game->flips_own[button];
}

static size_t lit_presses_needed(const lo_game *game, size_t presses) {
    bool first = lo_needs_lit(game, game->turn);
    return game->alternating ? (presses + first) / 2 : first * presses;
}

/* Pairs change neither the final board, nor the state that the last press needs. A pair changes the
 * parity of the lit presses just when its button changes its own light, and the parity that the
 * rule needs just under alternating play. Where these agree for all buttons, no pair mends it. */
bool lo_press_plan_has_hope(const lo_press_plan *plan) {
    const lo_game *game = plan->game;
    size_t presses = 0;
    uint32_t parity = 0;
    bool can_end[2] = {false, false};
    bool parity_is_fixed = game->symmetric;
    for (uint32_t button = 0; button < game->size; button++) {
        if (plan->left[button] > game->limits[button]) {
            return false;
        }
        if (game->limits[button] - plan->left[button] >= 2) {
            parity_is_fixed = parity_is_fixed && game->flips_own[button] == game->alternating;
        } else if (!plan->left[button]) {
            continue;
        }
        can_end[state_at_end(plan, button)] = true;
        presses += plan->left[button];
        parity ^= own_parity(plan, button);
        for (uint32_t i = game->neighbours.starts[button];
             plan->left[button] && i < game->neighbours.starts[button + 1]; i++) {
            parity ^= shared_parity(plan, button, game->neighbours.items[i]);
        }
    }
    return presses == 0 || (can_end[lo_needs_lit(game, presses - 1)] &&
                            !(parity_is_fixed && parity != lit_presses_needed(game, presses) % 2));
}

/* With one final board and no limits, hope has two factors. The last press depends on the parity of
 * the presses, which is linear. The parity of the lit ones counts pairs, and so is quadratic. */
bool lo_hope_is_cubic(const lo_game *game) {
    const lightsout_puzzle *puzzle = game->puzzle;
    for (uint32_t button = 0; button < game->size; button++) {
        if (lo_can_press(puzzle, button) &&
            (game->limits[button] != UINT32_MAX || !lo_light_counts(puzzle, button))) {
            return false;
        }
    }
    return !puzzle->same;
}

/* Labels the cluster of `seed`. Where no first press can find a state, the first finds the other;
 * and so for the last. */
static lo_press_cluster gather(const lo_press_plan *plan, uint32_t seed, uint32_t label,
                               uint32_t *queue) {
    const lo_game *game = plan->game;
    lo_press_cluster cluster = {.buttons = queue, .count = 1};
    bool can_start[2] = {false, false};
    uint32_t parity = 0;
    plan->labels[queue[0] = seed] = label;
    for (uint32_t at = 0; at < cluster.count; at++) {
        uint32_t button = queue[at];
        cluster.presses += plan->left[button];
        can_start[game->lit[button]] = true;
        cluster.can_end[state_at_end(plan, button)] = true;
        parity ^= own_parity(plan, button);
        uint32_t end = game->neighbours.starts[button + 1];
        for (uint32_t i = game->neighbours.starts[button]; i < end; i++) {
            uint32_t neighbour = game->neighbours.items[i];
            parity ^= shared_parity(plan, button, neighbour);
            if (plan->left[neighbour] && !plan->labels[neighbour]) {
                plan->labels[queue[cluster.count++] = neighbour] = label;
            }
        }
    }
    for (unsigned state = 0; state < 2; state++) {
        size_t fewest = lo_min(!can_start[!state] + !cluster.can_end[!state], cluster.presses);
        size_t odd = state ? parity : (cluster.presses ^ parity) & 1;
        cluster.fewest[state] = (uint8_t)(fewest + (game->symmetric && fewest % 2 != odd));
    }
    return cluster;
}

size_t lo_press_plan_split(const lo_press_plan *plan, const uint32_t *buttons, size_t count,
                           uint32_t *room, lo_press_cluster *clusters) {
    uint32_t found = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t button = buttons[i];
        if (!plan->left[button]) {
            continue;
        }
        if (!plan->labels[button]) {
            clusters[found] = gather(plan, button, found + 1, room);
            room += clusters[found].count;
            clusters[found++].count = 0;
        }
        lo_press_cluster *cluster = &clusters[plan->labels[button] - 1];
        cluster->buttons[cluster->count++] = button;
        plan->labels[button] = 0;
    }
    return found;
}

bool lo_clusters_may_fit(const lo_game *game, const lo_press_cluster *clusters, size_t count) {
    size_t presses = 0;
    size_t fewest[2] = {0, 0};
    bool can_end[2] = {false, false};
    for (size_t i = 0; i < count; i++) {
        presses += clusters[i].presses;
        for (unsigned state = 0; state < 2; state++) {
            fewest[state] += clusters[i].fewest[state];
            can_end[state] = can_end[state] || clusters[i].can_end[state];
        }
    }
    size_t lit = lit_presses_needed(game, presses);
    return presses == 0 || (fewest[1] <= lit && fewest[0] <= presses - lit &&
                            can_end[lo_needs_lit(game, game->turn + presses - 1)] &&
                            !(game->symmetric && (lit - fewest[1]) % 2));
}
