#include "support/states.h"

#include "support/trials.h"

#include <stdlib.h>
#include <string.h>

static const uint64_t NEVER = UINT64_MAX;

static bool chance(lo_random *random, unsigned one_in) {
    return lo_random_below(random, one_in) == 0;
}

static size_t board_count(const mechanism *self) {
    size_t count = 1;
    for (size_t light = 0; light < self->lights && count <= MOST_BOARDS; light++) {
        count *= self->states[light];
    }
    return count;
}

static void set_states(lo_random *random, mechanism *self, unsigned most) {
    bool mixed = chance(random, 2);
    do {
        unsigned usual = (unsigned)between(random, 2, most);
        for (size_t light = 0; light < self->lights; light++) {
            self->states[light] = mixed ? (unsigned)between(random, 2, usual) : usual;
        }
    } while (board_count(self) > MOST_BOARDS);
}

static unsigned most_states_of(const mechanism *self) {
    unsigned most = 2;
    for (size_t light = 0; light < self->lights; light++) {
        most = self->states[light] > most ? self->states[light] : most;
    }
    return most;
}

static void give_states(const mechanism *self) {
    for (size_t light = 0; light < self->lights; light++) {
        assert_ok(lightsout_puzzle_set_trait(self->puzzle, LIGHTSOUT_LIGHT_STATES, light,
                                             self->states[light], NULL));
    }
}

static void make_wiring(lo_random *random, mechanism *self, unsigned most) {
    self->lights = between(random, 1, 5);
    self->buttons = between(random, 1, 8);
    set_states(random, self, most);
    assert_ok(lightsout_puzzle_new_wired(self->lights, most_states_of(self), &self->puzzle, NULL));
    give_states(self);
    static const size_t lights[] = {0, 1, 2, 3, 4};
    for (size_t button = 0; button < self->buttons; button++) {
        int32_t steps[MOST_DIALS];
        for (size_t light = 0; light < self->lights; light++) {
            steps[light] = chance(random, 3) ? 0 : (int32_t)between(random, 0, 6) - 3;
            self->steps[button][light] = steps[light];
        }
        assert_ok(lightsout_puzzle_add_steps(self->puzzle, lights, steps, self->lights, NULL));
    }
}

/* tests/unit/test_tiles.c checks what a press reaches on such grids. */
static void make_grid(lo_random *random, mechanism *self, unsigned most) {
    static const char *const PATTERNS[] = {
        "plus", "neighbours", "hex", "rowcol", "010/121/010", "0,-1,0/1,1,1/0,-1,0", "triangle"};
    size_t rows = between(random, 1, 3);
    size_t cols = between(random, 1, 4);
    self->buttons = self->lights = rows * cols;
    set_states(random, self, self->lights > 6 ? 3 : self->lights > 4 ? 5 : most);
    assert_ok(lightsout_puzzle_new_grid(rows, cols, most_states_of(self), &self->puzzle, NULL));
    give_states(self);
    assert_ok(lightsout_puzzle_set_pattern(self->puzzle, PATTERNS[between(random, 0, 6)], NULL));
    /* Not every pattern takes these, and a refusal changes nothing. */
    lightsout_puzzle_set_trait(self->puzzle, LIGHTSOUT_CYLINDER, 0, chance(random, 3), NULL);
    lightsout_puzzle_set_trait(self->puzzle, LIGHTSOUT_LAYERS, 0, (int64_t)between(random, 1, 3),
                               NULL);
    for (size_t button = 0; button < self->buttons; button++) {
        size_t lights[1024];
        for (size_t i = lightsout_puzzle_reach(self->puzzle, button, lights, 1024); i-- > 0;) {
            self->steps[button][lights[i]]++;
        }
    }
}

static void set_buttons(lo_random *random, mechanism *self) {
    unsigned dearest = chance(random, 3) ? 9 : 1;
    unsigned two_way = (unsigned)between(random, 0, 2);
    bool limits = chance(random, 3);
    for (size_t b = 0; b < self->buttons; b++) {
        self->costs[b] = (uint32_t)between(random, 1, dearest);
        self->both_ways[b] = two_way && chance(random, two_way);
        self->limits[b] = limits && !chance(random, 3) ? (int64_t)between(random, 0, 3) : -1;
        assert_ok(lightsout_puzzle_set_cost(self->puzzle, b, self->costs[b], NULL));
        assert_ok(lightsout_puzzle_set_trait(self->puzzle, LIGHTSOUT_BOTH_WAYS, b,
                                             self->both_ways[b], NULL));
        assert_ok(lightsout_puzzle_set_trait(self->puzzle, LIGHTSOUT_MAX_PRESSES, b,
                                             self->limits[b], NULL));
    }
}

mechanism random_mechanism(lo_random *random, unsigned most_states) {
    mechanism self = {.same = chance(random, 5)};
    (chance(random, 3) ? make_grid : make_wiring)(random, &self, most_states);
    set_buttons(random, &self);
    for (size_t light = 0; light < self.lights; light++) {
        self.start[light] = (uint8_t)lo_random_below(random, self.states[light]);
        self.target[light] = (uint8_t)lo_random_below(random, self.states[light]);
        self.ignored[light] = chance(random, 8);
    }
    lightsout_puzzle *puzzle = self.puzzle;
    assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_START, 0, self.lights, self.start, NULL));
    assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_TARGET, 0, self.lights, self.target, NULL));
    assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_IGNORED, 0, self.lights, self.ignored, NULL));
    lightsout_puzzle_set_same(puzzle, self.same);
    return self;
}

/* Boards are numbered in mixed radix, with light 0 lowest. */
static size_t after_presses(const mechanism *self, size_t board, size_t button, int64_t count) {
    size_t moved = 0;
    for (size_t light = 0, place = 1; light < self->lights; place *= self->states[light++]) {
        int64_t states = self->states[light];
        int64_t state = (int64_t)(board / place) + count * self->steps[button][light];
        // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a light has two states or more
        moved += place * (size_t)((state % states + states) % states);
    }
    return moved;
}

static bool is_solved(const mechanism *self, size_t board) {
    size_t common = SIZE_MAX;
    for (size_t light = 0; light < self->lights; board /= self->states[light++]) {
        size_t state = board % self->states[light];
        common = common == SIZE_MAX && !self->ignored[light] ? state : common;
        if (!self->ignored[light] && state != (self->same ? common : self->target[light])) {
            return false;
        }
    }
    return true;
}

/* From each board, the least cost with this button and the later ones. Each sweep allows one more
 * press in one direction. */
static void add_button(const mechanism *self, size_t button, const uint64_t *later,
                       uint64_t *costs) {
    static size_t next[MOST_BOARDS];
    static uint64_t sweeps[2][MOST_BOARDS];
    size_t boards = board_count(self);
    memcpy(costs, later, boards * sizeof *costs);
    for (int way = 1; way >= (self->both_ways[button] ? -1 : 1); way -= 2) {
        for (size_t board = 0; board < boards; board++) {
            next[board] = after_presses(self, board, button, way);
            sweeps[0][board] = later[board];
        }
        bool improved = true;
        for (int64_t press = 0; improved && press != self->limits[button]; press++) {
            const uint64_t *before = sweeps[press % 2];
            uint64_t *now = sweeps[1 - press % 2];
            improved = false;
            for (size_t board = 0; board < boards; board++) {
                uint64_t rest = before[next[board]];
                bool cheaper = rest != NEVER && rest + self->costs[button] < before[board];
                now[board] = cheaper ? rest + self->costs[button] : before[board];
                costs[board] = now[board] < costs[board] ? now[board] : costs[board];
                improved = improved || cheaper;
            }
        }
    }
}

/* Forwards from 0, and then backwards from the longest. */
static int64_t first_count(const mechanism *self, size_t button, size_t board, uint64_t cost,
                           const uint64_t *later) {
    int64_t most = (int64_t)(cost / self->costs[button]);
    most = self->limits[button] >= 0 && self->limits[button] < most ? self->limits[button] : most;
    for (int64_t i = 0;; i++) {
        require(i <= (self->both_ways[button] ? 2 * most : most));
        int64_t count = i <= most ? i : i - 2 * most - 1;
        if (later[after_presses(self, board, button, count)] ==
            cost - (uint64_t)llabs(count) * self->costs[button]) {
            return count;
        }
    }
}

uint64_t cheapest_by_states(const mechanism *self, int64_t *counts) {
    static uint64_t costs[MOST_LEVERS + 1][MOST_BOARDS];
    for (size_t board = 0; board < board_count(self); board++) {
        costs[self->buttons][board] = is_solved(self, board) ? 0 : NEVER;
    }
    for (size_t button = self->buttons; button-- > 0;) {
        add_button(self, button, costs[button + 1], costs[button]);
    }
    size_t board = 0;
    for (size_t light = self->lights; light-- > 0;) {
        board = board * self->states[light] + self->start[light];
    }
    uint64_t least = costs[0][board];
    for (size_t button = 0; least != NEVER && button < self->buttons; button++) {
        counts[button] = first_count(self, button, board, costs[button][board], costs[button + 1]);
        board = after_presses(self, board, button, counts[button]);
    }
    return least;
}
