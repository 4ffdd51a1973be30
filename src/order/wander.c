#include "order/wander.h"

#include "base/memory.h"

static const uint32_t NONE = UINT32_MAX;
enum {
    SAMPLE = 128,
    NEARBY_STEPS = 32,
    SHORTEST_DETOUR = 8,
    TRIES_PER_LENGTH = 16,
    PATIENCE = 2048
};

typedef struct {
    lo_ordering *ordering;
    lo_game *game;
    lo_random *random;
    uint32_t *owed; /* the buttons that would solve the board as it is now */
    uint32_t owed_count;
    uint32_t *places; /* by button: its place in `owed`, from 1; or 0 */
    uint32_t *times;  /* by button: presses so far */
    uint32_t *path;
    size_t capacity;
} wanderer;

static uint32_t below(wanderer *self, uint32_t bound) {
    return (uint32_t)lo_random_below(self->random, bound);
}

static void toggle_owed(wanderer *self, uint32_t button) {
    uint32_t place = self->places[button];
    if (place) {
        uint32_t moved = self->owed[place - 1] = self->owed[--self->owed_count];
        self->places[moved] = place;
        self->places[button] = 0;
    } else {
        self->owed[self->owed_count++] = button;
        self->places[button] = self->owed_count;
    }
}

static bool play(wanderer *self, uint32_t button) {
    uint32_t *path = lo_grow(self->path, &self->capacity, self->game->turn + 1, sizeof *path);
    if (!lo_ordering_allocated(self->ordering, path)) {
        return false;
    }
    self->path = path;
    path[self->game->turn] = button;
    lo_play(self->game, button);
    self->times[button]++;
    toggle_owed(self, button);
    return true;
}

static void return_to(wanderer *self, size_t turn) {
    while (self->path && self->game->turn > turn) {
        uint32_t button = self->path[self->game->turn - 1];
        lo_take_back(self->game, button);
        self->times[button]--;
        toggle_owed(self, button);
    }
}

/* To press a button twice running gains nothing. */
static bool is_playable(const wanderer *self, uint32_t button) {
    const lo_game *game = self->game;
    return lo_may_press(game, button) &&
           (!self->path || game->turn == 0 || self->path[game->turn - 1] != button) &&
           (self->places[button] || game->limits[button] - self->times[button] >= 2);
}

/* Looks at a sample of the buttons, from a random one on. */
static uint32_t pick_owed_among(wanderer *self, const uint32_t *buttons, uint32_t count) {
    uint32_t at = count ? below(self, count) : 0;
    for (size_t left = lo_min(count, SAMPLE); left > 0 && lo_ordering_spend(self->ordering, 1);
         left--) {
        if (self->places[buttons[at]] && is_playable(self, buttons[at])) {
            return buttons[at];
        }
        at = at + 1 < count ? at + 1 : 0;
    }
    return NONE;
}

/* On a large board the sample would miss what the last press has made ready. */
static uint32_t pick_owed(wanderer *self) {
    const lo_links *neighbours = &self->game->neighbours;
    uint32_t button = NONE;
    if (self->owed_count > SAMPLE && self->game->turn > 0) {
        const uint32_t *range = neighbours->starts + self->path[self->game->turn - 1];
        button = pick_owed_among(self, neighbours->items + range[0], range[1] - range[0]);
    }
    return button == NONE ? pick_owed_among(self, self->owed, self->owed_count) : button;
}

/* Steps from an owed button to random neighbours. Failing that, any button will do. */
static uint32_t pick_nearby(wanderer *self) {
    const lo_links *neighbours = &self->game->neighbours;
    uint32_t size = self->game->size;
    uint32_t button = self->owed[below(self, self->owed_count)];
    for (uint32_t step = 0; step < NEARBY_STEPS + size && lo_ordering_spend(self->ordering, 1);
         step++) {
        uint32_t first = neighbours->starts[button];
        uint32_t count = neighbours->starts[button + 1] - first;
        button = step > NEARBY_STEPS            ? (button + 1) % size
                 : step < NEARBY_STEPS && count ? neighbours->items[first + below(self, count)]
                                                : below(self, size);
        if (is_playable(self, button)) {
            return button;
        }
    }
    return NONE;
}

/* Plays until fewer buttons are owed than now, or else takes its presses back. A long detour also
 * passes over owed buttons at times, since they may lead only to a dead end. */
static bool try_detour(wanderer *self, size_t length) {
    uint32_t owed = self->owed_count;
    size_t turn = self->game->turn;
    while (self->owed_count >= owed) {
        bool strays = length > SHORTEST_DETOUR && below(self, 8) == 0;
        uint32_t button = strays ? NONE : pick_owed(self);
        button = button == NONE ? pick_nearby(self) : button;
        if (button == NONE || self->game->turn - turn == length ||
            !lo_ordering_spend(self->ordering, 4) || !play(self, button)) {
            return_to(self, turn);
            return false;
        }
    }
    return true;
}

static bool reach_target(wanderer *self) {
    size_t failures = 0;
    while (self->owed_count > 0 && failures < PATIENCE && lo_ordering_spend(self->ordering, 1)) {
        failures =
            try_detour(self, SHORTEST_DETOUR + failures / TRIES_PER_LENGTH) ? 0 : failures + 1;
    }
    return self->owed_count == 0;
}

void lo_wander(lo_ordering *ordering, const lo_vector *solution, lo_random *random, bool only_one) {
    size_t size = ordering->game.size;
    uint32_t *lists = lo_alloc(size, 3 * sizeof *lists);
    if (!lo_ordering_allocated(ordering, lists)) {
        return;
    }
    wanderer self = {ordering, &ordering->game,        random,
                     lists,    .places = lists + size, .times = lists + 2 * size};
    for (uint32_t button = 0; button < size; button++) {
        if (lo_bit(solution->words, button)) {
            toggle_owed(&self, button);
        }
    }
    while (!(only_one && ordering->cost != LO_NO_SEQUENCE) && lo_ordering_spend(ordering, 1)) {
        if (reach_target(&self)) {
            lo_ordering_offer(ordering, self.path, self.game->turn);
        }
        return_to(&self, 0);
    }
    lo_free(lists);
    lo_free(self.path);
}
