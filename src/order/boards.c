#include "order/boards.h"

#include "base/memory.h"
#include "order/positions.h"

#include <string.h>

enum { MOST_WORDS = 1 << 24, STEPS_PER_LOOKUP = 6 };
/* A position's values. The last two serve to trace the answer. */
enum { COST_LOW, COST_HIGH, PARENT, NEXT_BUTTON, VALUE_COUNT };

typedef struct {
    uint64_t cost;
    uint32_t entry;
} waiting;

/* A key has a bit for each light, a word for whose turn it is, and the counters. */
typedef struct {
    lo_ordering *ordering;
    const lo_game *game;
    uint32_t turn_word;
    uint32_t length;
    uint32_t *counters; /* by button: the word that counts its presses, or 0 */
    uint32_t *key;
    lo_positions seen;
    waiting *heap;
    size_t heap_count;
    size_t heap_capacity;
    bool full;
} explorer;

static bool is_lit(const uint32_t *key, uint32_t light) {
    return key[light / 32] >> light % 32 & 1;
}

static bool is_solved(const explorer *self, uint32_t entry) {
    const lightsout_puzzle *puzzle = self->game->puzzle;
    const uint32_t *key = lo_position_key(&self->seen, entry);
    bool differs[2] = {false, !puzzle->same}; /* from the target, and from its opposite */
    for (uint32_t light = 0; light < self->game->size && !(differs[0] && differs[1]); light++) {
        if (lo_light_counts(puzzle, light)) {
            unsigned target = puzzle->same ? 0 : lo_layer_get(puzzle, LIGHTSOUT_TARGET, light);
            differs[is_lit(key, light) == target] = true;
        }
    }
    return !(differs[0] && differs[1]);
}

/* Puts the position after the press in `key`, if the press is allowed. */
static bool press(explorer *self, uint32_t entry, uint32_t button) {
    const lo_game *game = self->game;
    const uint32_t *from = lo_position_key(&self->seen, entry);
    uint32_t counter = self->counters[button];
    if (is_lit(from, button) != lo_needs_lit(game, from[self->turn_word]) ||
        (counter ? from[counter] : 0) == game->limits[button]) {
        return false;
    }
    memcpy(self->key, from, self->length * sizeof *from);
    for (uint32_t i = game->flips.starts[button]; i < game->flips.starts[button + 1]; i++) {
        self->key[game->flips.items[i] / 32] ^= 1U << game->flips.items[i] % 32;
    }
    self->key[self->turn_word] ^= game->alternating;
    self->key[counter] += counter != 0;
    return true;
}

static uint64_t cost_of(const explorer *self, uint32_t entry) {
    const uint32_t *values = lo_position_values(&self->seen, entry);
    return (uint64_t)values[COST_HIGH] << 32 | values[COST_LOW];
}

static void push(explorer *self, waiting item) {
    waiting *heap = lo_grow(self->heap, &self->heap_capacity, self->heap_count + 1, sizeof *heap);
    if (!lo_ordering_allocated(self->ordering, heap)) {
        return;
    }
    self->heap = heap;
    size_t at = self->heap_count++;
    for (; at > 0 && heap[(at - 1) / 2].cost > item.cost; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = item;
}

static waiting pop(explorer *self) {
    waiting *heap = self->heap;
    waiting first = heap[0];
    waiting last = heap[--self->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < self->heap_count; at = child, child = 2 * at + 1) {
        child += child + 1 < self->heap_count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

/* Notes that the position in `key` can be reached at this cost. */
static void reach(explorer *self, uint64_t cost) {
    uint32_t entry = lo_positions_find(&self->seen, self->key, self->length);
    if (entry && cost_of(self, entry) <= cost) {
        return;
    }
    if (self->seen.used + self->length + VALUE_COUNT >= MOST_WORDS ||
        self->heap_count * sizeof *self->heap >= MOST_WORDS * sizeof(uint32_t)) {
        self->full = true;
        self->ordering->budget = -1;
        return;
    }
    entry = entry ? entry : lo_positions_add(&self->seen, self->key, self->length, VALUE_COUNT);
    if (lo_ordering_allocated(self->ordering, entry)) {
        uint32_t values[VALUE_COUNT] = {(uint32_t)cost, (uint32_t)(cost >> 32)};
        memcpy(lo_position_values(&self->seen, entry), values, sizeof values);
        push(self, (waiting){cost, entry});
    }
}

/* The least cost of a solved board. The start becomes entry 1. */
static uint64_t explore(explorer *self) {
    lo_ordering *ordering = self->ordering;
    lo_positions_release(&self->seen);
    self->heap_count = 0;
    memset(self->key, 0, self->length * sizeof *self->key);
    for (uint32_t light = 0; light < self->game->size; light++) {
        self->key[light / 32] |= (uint32_t)self->game->lit[light] << light % 32;
    }
    reach(self, 0);
    while (self->heap_count > 0 && lo_ordering_spend(ordering, self->game->size)) {
        waiting next = pop(self);
        if (next.cost > cost_of(self, next.entry)) {
            continue;
        }
        lo_ordering_raise(ordering, next.cost);
        if (is_solved(self, next.entry)) {
            return next.cost;
        }
        for (uint32_t button = 0; button < self->game->size; button++) {
            if (press(self, next.entry, button) &&
                lo_ordering_spend(ordering, STEPS_PER_LOOKUP + self->length)) {
                reach(self, next.cost + lo_press_cost(self->game, button));
            }
        }
    }
    return LO_NO_SEQUENCE;
}

/* A cheapest sequence reaches each of its positions at that position's least cost. So a depth-first
 * search along such presses, lowest button first, meets the earliest one first. Gives its end. */
static uint32_t trace(explorer *self, uint64_t least) {
    uint32_t entry = 1;
    while (cost_of(self, entry) < least || !is_solved(self, entry)) {
        uint32_t *values = lo_position_values(&self->seen, entry);
        uint32_t button = values[NEXT_BUTTON]++;
        if (button == self->game->size) {
            entry = values[PARENT];
            continue;
        }
        uint64_t cost = cost_of(self, entry) + lo_press_cost(self->game, button);
        if (cost > least || !press(self, entry, button)) {
            continue;
        }
        if (!lo_ordering_spend(self->ordering, self->length)) {
            return 0;
        }
        uint32_t next = lo_positions_find(&self->seen, self->key, self->length);
        if (cost_of(self, next) == cost && !lo_position_values(&self->seen, next)[PARENT]) {
            lo_position_values(&self->seen, next)[PARENT] = entry;
            entry = next;
        }
    }
    return entry;
}

/* Gives a counter to each button that the sequence presses too often. False if there is none. */
static bool count_overused(explorer *self, const uint32_t *buttons, size_t length) {
    uint32_t before = self->length;
    uint32_t *times = memset(self->key, 0, self->game->size * sizeof *times);
    for (size_t turn = 0; turn < length; turn++) {
        uint32_t button = buttons[turn];
        if (times[button]++ == self->game->limits[button]) {
            self->counters[button] = self->length++;
        }
    }
    return self->length > before;
}

static void offer_path(explorer *self, uint32_t end) {
    size_t length = 0;
    for (uint32_t at = end; at != 1; at = lo_position_values(&self->seen, at)[PARENT]) {
        length++;
    }
    uint32_t *buttons = lo_alloc(length, sizeof *buttons);
    if (!lo_ordering_allocated(self->ordering, buttons)) {
        return;
    }
    for (size_t turn = length; turn-- > 0;) {
        end = lo_position_values(&self->seen, end)[PARENT];
        buttons[turn] = lo_position_values(&self->seen, end)[NEXT_BUTTON] - 1;
    }
    if (!count_overused(self, buttons, length)) {
        lo_ordering_offer(self->ordering, buttons, length);
        self->ordering->proven = true;
    }
    lo_free(buttons);
}

/* Counters multiply the positions, so a limit is heeded only once an answer has broken it. The best
 * sequence under some of the limits is the best under all of them, if it keeps them. */
bool lo_search_boards(lo_ordering *ordering) {
    const lo_game *game = &ordering->game;
    uint32_t words = (game->size + 31) / 32;
    explorer self = {.ordering = ordering,
                     .game = game,
                     .turn_word = words,
                     .length = words + 1,
                     .counters = lo_alloc(game->size, sizeof(uint32_t)),
                     .key = lo_alloc(words + 1 + game->size, sizeof(uint32_t))};
    bool made = lo_ordering_allocated(ordering, self.counters && self.key);
    while (made && !ordering->proven && !lo_ordering_halted(ordering)) {
        uint64_t least = explore(&self);
        uint32_t end = least == LO_NO_SEQUENCE ? 0 : trace(&self, least);
        if (end) {
            offer_path(&self, end);
        } else {
            ordering->proven = !lo_ordering_halted(ordering);
        }
    }
    lo_positions_release(&self.seen);
    lo_free(self.counters);
    lo_free(self.key);
    lo_free(self.heap);
    return !self.full;
}
