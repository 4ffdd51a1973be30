#include "order/game.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

/* A light that a press steps twice does not change. `odd` is all 0, before and after. */
static uint32_t keep_changed(uint32_t *lights, size_t count, uint8_t *odd) {
    for (size_t i = 0; i < count; i++) {
        odd[lights[i]] ^= 1;
    }
    uint32_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (odd[lights[i]]) {
            odd[lights[i]] = 0;
            lights[kept++] = lights[i];
        }
    }
    return kept;
}

static lightsout_status too_large(lightsout_error *error) {
    return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT,
                   "a rule of order allows at most %d lights, and as many wires",
                   LO_MAX_ORDER_WIRES);
}

static lightsout_status read_buttons(lo_game *game, uint8_t *marks, lightsout_error *error) {
    const lightsout_puzzle *puzzle = game->puzzle;
    lo_links *flips = &game->flips;
    size_t capacity = 0;
    size_t reach = lo_max_reach(puzzle);
    for (uint32_t button = 0; button < game->size; button++) {
        uint32_t first = flips->starts[button];
        uint32_t *items = lo_grow(flips->items, &capacity, first + reach + 1, sizeof *items);
        if (!items) {
            return lo_out_of_memory(error);
        }
        flips->items = items;
        uint32_t count =
            keep_changed(items + first, lo_reach(puzzle, button, items + first), marks);
        if ((flips->starts[button + 1] = first + count) > LO_MAX_ORDER_WIRES) {
            return too_large(error);
        }
        for (uint32_t i = first; i < first + count; i++) {
            game->flips_own[button] |= items[i] == button;
        }
        lo_press_range range = lo_range_of(puzzle, button);
        uint32_t limit = range.limited ? range.most : UINT32_MAX;
        game->limits[button] = lo_can_press(puzzle, button) ? limit : 0;
        game->lit[button] = (uint8_t)lo_layer_get(puzzle, LIGHTSOUT_START, button);
    }
    return LIGHTSOUT_OK;
}

/* Bars each button that is not `ready`, unless a chain of buttons from a ready one changes its
 * light: nothing else could make it ready. */
static void bar_unreached(lo_game *game, uint8_t *ready, uint32_t *queue) {
    size_t count = 0;
    for (uint32_t button = 0; button < game->size; button++) {
        if (ready[button]) {
            queue[count++] = button;
        }
    }
    while (count > 0) {
        uint32_t button = queue[--count];
        for (uint32_t i = game->flips.starts[button];
             game->limits[button] && i < game->flips.starts[button + 1]; i++) {
            uint32_t light = game->flips.items[i];
            if (!ready[light]) {
                ready[light] = true;
                queue[count++] = light;
            }
        }
    }
    for (uint32_t button = 0; button < game->size; button++) {
        game->limits[button] = ready[button] ? game->limits[button] : 0;
    }
}

static void bar_from_start(lo_game *game, uint8_t *ready, uint32_t *queue) {
    bool can_start = false;
    for (uint32_t button = 0; button < game->size; button++) {
        ready[button] = lo_may_press(game, button);
        can_start = can_start || (ready[button] && game->limits[button]);
    }
    if (!game->alternating || !can_start) {
        bar_unreached(game, ready, queue);
    }
}

/* The same holds for the sequence played backwards from the target. A button's last press leaves
 * its light in a known state, and if the target differs, a later press must change it. */
static void bar_from_end(lo_game *game, uint8_t *ready, uint32_t *queue) {
    const lightsout_puzzle *puzzle = game->puzzle;
    if (game->alternating || puzzle->same) {
        return;
    }
    for (uint32_t button = 0; button < game->size; button++) {
        unsigned before = lo_layer_get(puzzle, LIGHTSOUT_TARGET, button) ^ game->flips_own[button];
        ready[button] = !lo_light_counts(puzzle, button) || before == lo_needs_lit(game, 0);
    }
    bar_unreached(game, ready, queue);
}

/* Counts each wire between two usable buttons at both of its ends, or files it there. */
static void file_wires(const lo_game *game, uint32_t *ends, uint32_t *items) {
    for (uint32_t button = 0; button < game->size; button++) {
        for (uint32_t i = game->flips.starts[button]; i < game->flips.starts[button + 1]; i++) {
            uint32_t other = game->flips.items[i];
            if (other == button || !game->limits[button] || !game->limits[other]) {
                continue;
            }
            if (items) {
                items[--ends[button]] = other;
                items[--ends[other]] = button;
            } else {
                ends[button]++;
                ends[other]++;
            }
        }
    }
}

static bool find_neighbours(lo_game *game, uint8_t *seen) {
    uint32_t *starts = game->neighbours.starts;
    file_wires(game, starts, NULL);
    for (uint32_t button = 0; button < game->size; button++) {
        starts[button + 1] += starts[button];
    }
    uint32_t filed = starts[game->size];
    uint32_t *items = game->neighbours.items = lo_alloc(filed, sizeof *items);
    if (!items) {
        return false;
    }
    file_wires(game, starts, items);
    memset(seen, 0, game->size);
    uint32_t kept = 0;
    for (uint32_t button = 0; button < game->size; button++) {
        uint32_t first = kept;
        for (uint32_t i = starts[button]; i < starts[button + 1]; i++) {
            if (!seen[items[i]]) {
                seen[items[i]] = true;
                items[kept++] = items[i];
            }
        }
        starts[button] = first;
        for (uint32_t i = first; i < kept; i++) {
            seen[items[i]] = false;
        }
    }
    starts[game->size] = kept;
    /* Each neighbour was filed twice just when each wire has one that runs back. */
    game->symmetric = filed == 2 * kept;
    return true;
}

static lightsout_status read_puzzle(lo_game *game, uint8_t *marks, uint32_t *queue,
                                    lightsout_error *error) {
    LO_TRY(read_buttons(game, marks, error));
    bar_from_start(game, marks, queue);
    bar_from_end(game, marks, queue);
    return find_neighbours(game, marks) ? LIGHTSOUT_OK : lo_out_of_memory(error);
}

lightsout_status lo_game_init(lo_game *game, const lightsout_puzzle *puzzle,
                              lightsout_error *error) {
    size_t size = puzzle->lights;
    if (size > LO_MAX_ORDER_WIRES) {
        return too_large(error);
    }
    *game = (lo_game){.puzzle = puzzle,
                      .size = (uint32_t)size,
                      .flips.starts = lo_alloc(size + 1, sizeof(uint32_t)),
                      .neighbours.starts = lo_alloc(size + 1, sizeof(uint32_t)),
                      .flips_own = lo_alloc(size, 1),
                      .limits = lo_alloc(size, sizeof(uint32_t)),
                      .alternating = puzzle->rule == LIGHTSOUT_ALTERNATING,
                      .lit = lo_alloc(size, 1)};
    uint8_t *marks = lo_alloc(size, 1);
    uint32_t *queue = lo_alloc(size, sizeof *queue);
    bool made = game->flips.starts && game->neighbours.starts && game->flips_own && game->limits &&
                game->lit && marks && queue;
    lightsout_status status =
        made ? read_puzzle(game, marks, queue, error) : lo_out_of_memory(error);
    lo_free(marks);
    lo_free(queue);
    return status;
}

void lo_game_release(lo_game *game) {
    lo_free(game->flips.starts);
    lo_free(game->flips.items);
    lo_free(game->neighbours.starts);
    lo_free(game->neighbours.items);
    lo_free(game->flips_own);
    lo_free(game->limits);
    lo_free(game->lit);
}
