#include "support/sequences.h"

#include "support/trials.h"

enum { MOST_POSITIONS = 1 << 15 };

static bool one_in(lo_random *random, unsigned count) {
    return lo_random_below(random, count) == 0;
}

static uint32_t random_bits(lo_random *random, size_t size, unsigned rarity) {
    uint32_t bits = 0;
    for (size_t i = 0; i < size; i++) {
        bits |= (uint32_t)one_in(random, rarity) << i;
    }
    return bits;
}

static void set_layer(const ruled_puzzle *self, lightsout_layer layer, uint32_t bits) {
    for (size_t i = 0; i < self->size; i++) {
        uint8_t value = bits >> i & 1;
        assert_ok(lightsout_puzzle_set(self->puzzle, layer, i, 1, &value, NULL));
    }
}

/* Gives the buttons that cannot be pressed. */
static uint32_t make_grid(lo_random *random, ruled_puzzle *self) {
    static const char *const PATTERNS[] = {"plus",   "plus",     "neighbours",  "hex",
                                           "rowcol", "triangle", "010/121/010", "000/011/010"};
    size_t rows = between(random, 1, 3);
    size_t cols = between(random, 2, 4);
    self->size = rows * cols;
    assert_ok(lightsout_puzzle_new_grid(rows, cols, 2, &self->puzzle, NULL));
    assert_ok(lightsout_puzzle_set_pattern(self->puzzle, PATTERNS[between(random, 0, 7)], NULL));
    /* Not every pattern wraps, and a refusal changes nothing. */
    lightsout_puzzle_set_wrap(self->puzzle, one_in(random, 5), NULL);
    uint32_t holes = one_in(random, 4) ? random_bits(random, self->size, 6) : 0;
    uint32_t locks = one_in(random, 4) ? random_bits(random, self->size, 6) : 0;
    set_layer(self, LIGHTSOUT_HOLES, holes);
    set_layer(self, LIGHTSOUT_LOCKED, locks);
    self->counted = ~holes;
    for (size_t button = 0; button < self->size; button++) {
        size_t lights[64];
        for (size_t i = lightsout_puzzle_reach(self->puzzle, button, lights, 64); i-- > 0;) {
            self->flips[button] ^= 1U << lights[i];
        }
    }
    return holes | locks;
}

static uint32_t make_wiring(lo_random *random, ruled_puzzle *self) {
    self->size = between(random, 1, 9);
    self->counted = UINT32_MAX;
    bool symmetric = !one_in(random, 3);
    unsigned rarity = (unsigned)between(random, 2, 5);
    unsigned own = (unsigned)between(random, 0, 3);
    for (size_t button = 0; button < self->size; button++) {
        for (size_t light = 0; light < self->size; light++) {
            bool flips = light == button               ? own > 1 || (own && one_in(random, 2))
                         : symmetric && light < button ? self->flips[light] >> button & 1
                                                       : one_in(random, rarity);
            self->flips[button] |= (uint32_t)flips << light;
        }
    }
    return 0;
}

/* Gives the puzzle all of the tables but its wiring. */
static void describe(const ruled_puzzle *self, uint32_t ignored) {
    for (size_t b = 0; b < self->size; b++) {
        assert_ok(lightsout_puzzle_set_cost(self->puzzle, b, self->costs[b], NULL));
        assert_ok(lightsout_puzzle_set_trait(self->puzzle, LIGHTSOUT_MAX_PRESSES, b,
                                             self->limits[b], NULL));
    }
    set_layer(self, LIGHTSOUT_START, self->start);
    set_layer(self, LIGHTSOUT_TARGET, self->target);
    set_layer(self, LIGHTSOUT_IGNORED, ignored);
    lightsout_puzzle_set_same(self->puzzle, self->same);
    assert_ok(lightsout_puzzle_set_trait(self->puzzle, LIGHTSOUT_RULE, LIGHTSOUT_EVERY, self->rule,
                                         NULL));
}

void wire_ruled_puzzle(ruled_puzzle *self) {
    assert_ok(lightsout_puzzle_new_wired(self->size, 2, &self->puzzle, NULL));
    for (size_t button = 0; button < self->size; button++) {
        size_t lights[MOST_RULED];
        size_t count = 0;
        for (size_t light = 0; light < self->size; light++) {
            lights[count] = light;
            count += self->flips[button] >> light & 1;
        }
        assert_ok(lightsout_puzzle_add_button(self->puzzle, lights, count, NULL));
    }
    describe(self, ~self->counted);
}

static void set_buttons(lo_random *random, ruled_puzzle *self, uint32_t barred) {
    size_t dearest = one_in(random, 3) ? (one_in(random, 4) ? 1000000 : 4) : 1;
    bool limited = one_in(random, 3);
    size_t positions = (size_t)2 << self->size;
    for (size_t b = 0; b < self->size; b++) {
        int64_t limit = limited && 4 * positions <= MOST_POSITIONS && !one_in(random, 3)
                            ? (int64_t)between(random, !one_in(random, 4), 3)
                            : -1;
        positions *= limit > 0 ? (size_t)limit + 1 : 1;
        self->limits[b] = barred >> b & 1 ? 0 : limit;
        self->costs[b] = (uint32_t)between(random, 1, dearest);
    }
}

ruled_puzzle random_ruled_puzzle(lo_random *random) {
    ruled_puzzle self = {.rule = (lightsout_rule)between(random, 1, 3), .same = one_in(random, 6)};
    uint32_t barred = (one_in(random, 2) ? make_grid : make_wiring)(random, &self);
    set_buttons(random, &self, barred);
    uint32_t ignored = one_in(random, 4) ? random_bits(random, self.size, 4) : 0;
    self.counted &= ~ignored & ((1U << self.size) - 1);
    self.target = one_in(random, 3) ? 0 : random_bits(random, self.size, 2);
    self.start = one_in(random, 8) ? random_bits(random, self.size, 2) : self.target;
    for (size_t button = 0; button < self.size; button++) {
        self.start ^= self.limits[button] && one_in(random, 2) ? self.flips[button] : 0;
    }
    if (!self.puzzle) {
        wire_ruled_puzzle(&self);
        return self;
    }
    describe(&self, ignored);
    /* Holes and locks must bar their buttons by themselves. */
    for (size_t b = 0; b < self.size; b++) {
        if (barred >> b & 1) {
            assert_ok(lightsout_puzzle_set_trait(self.puzzle, LIGHTSOUT_MAX_PRESSES, b, -1, NULL));
        }
    }
    return self;
}

/* A position is a number: the board, then a bit for the turn, then a digit for the presses of each
 * button with a limit. Gives SIZE_MAX for a press that is not allowed. */
static size_t after(const ruled_puzzle *self, size_t position, size_t button) {
    size_t turn = (size_t)1 << self->size;
    bool alternating = self->rule == LIGHTSOUT_ALTERNATING;
    bool needs_lit = alternating ? !(position & turn) : self->rule == LIGHTSOUT_LIT_ONLY;
    if ((position >> button & 1) != needs_lit) {
        return SIZE_MAX;
    }
    position ^= self->flips[button] | (alternating ? turn : 0);
    if (self->limits[button] < 0) {
        return position;
    }
    size_t place = 2 * turn;
    for (size_t b = 0; b < button; b++) {
        place *= self->limits[b] < 0 ? 1 : (size_t)self->limits[b] + 1;
    }
    size_t limit = (size_t)self->limits[button];
    return position / place % (limit + 1) < limit ? position + place : SIZE_MAX;
}

static bool is_solved(const ruled_puzzle *self, size_t position) {
    size_t lit = position & self->counted;
    return self->same ? lit == 0 || lit == self->counted : lit == (self->target & self->counted);
}

/* The first button whose press leaves the least to pay, and that total. */
static size_t best_press(const ruled_puzzle *self, const uint64_t *to_go, size_t position,
                         uint64_t *total) {
    size_t best = 0;
    *total = UINT64_MAX;
    for (size_t button = 0; button < self->size; button++) {
        size_t next = after(self, position, button);
        if (next != SIZE_MAX && to_go[next] != UINT64_MAX &&
            to_go[next] + self->costs[button] < *total) {
            *total = to_go[next] + self->costs[button];
            best = button;
        }
    }
    return best;
}

/* Lists the positions that play can reach, and relaxes their costs until none changes. */
static void fill_costs(const ruled_puzzle *self, uint64_t *to_go) {
    static size_t reached[MOST_POSITIONS];
    bool seen[MOST_POSITIONS] = {false};
    size_t count = 1;
    seen[reached[0] = self->start] = true;
    for (size_t i = 0; i < count; i++) {
        to_go[reached[i]] = is_solved(self, reached[i]) ? 0 : UINT64_MAX;
        for (size_t button = 0; button < self->size; button++) {
            size_t next = after(self, reached[i], button);
            if (next != SIZE_MAX && !seen[next]) {
                seen[reached[count++] = next] = true;
            }
        }
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = count; i-- > 0;) {
            uint64_t total = 0;
            best_press(self, to_go, reached[i], &total);
            if (total < to_go[reached[i]]) {
                to_go[reached[i]] = total;
                changed = true;
            }
        }
    }
}

sequence first_cheapest_sequence(const ruled_puzzle *self) {
    static uint64_t to_go[MOST_POSITIONS];
    fill_costs(self, to_go);
    sequence best = {.cost = to_go[self->start]};
    for (size_t at = self->start; best.cost != UINT64_MAX && to_go[at] > 0;) {
        uint64_t total = 0;
        size_t button = best_press(self, to_go, at, &total);
        require(best.length < LONGEST_SEQUENCE);
        best.order[best.length++] = (int64_t)button;
        at = after(self, at, button);
    }
    return best;
}
