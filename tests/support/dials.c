#include "support/dials.h"

#include "base/gcd.h"
#include "support/trials.h"

static void set_trait(const mechanism *self, lightsout_trait trait, size_t index, int64_t value) {
    assert_ok(lightsout_puzzle_set_trait(self->puzzle, trait, index, value, NULL));
}

void wire_dials(mechanism *self) {
    size_t lights[MOST_DIALS];
    unsigned most = 2;
    for (size_t light = 0; light < self->lights; light++) {
        lights[light] = light;
        most = self->states[light] > most ? self->states[light] : most;
    }
    assert_ok(lightsout_puzzle_new_wired(self->lights, most, &self->puzzle, NULL));
    lightsout_puzzle *puzzle = self->puzzle;
    for (size_t light = 0; light < self->lights; light++) {
        set_trait(self, LIGHTSOUT_LIGHT_STATES, light, self->states[light]);
    }
    for (size_t b = 0; b < self->buttons; b++) {
        assert_ok(lightsout_puzzle_add_steps(puzzle, lights, self->steps[b], self->lights, NULL));
        assert_ok(lightsout_puzzle_set_cost(puzzle, b, self->costs[b], NULL));
        set_trait(self, LIGHTSOUT_BOTH_WAYS, b, self->both_ways[b]);
        set_trait(self, LIGHTSOUT_MAX_PRESSES, b, self->limits[b]);
    }
    assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_START, 0, self->lights, self->start, NULL));
    assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_TARGET, 0, self->lights, self->target, NULL));
    assert_ok(
        lightsout_puzzle_set(puzzle, LIGHTSOUT_IGNORED, 0, self->lights, self->ignored, NULL));
    lightsout_puzzle_set_same(puzzle, self->same);
}

mechanism random_dials(lo_random *random, size_t lights, size_t buttons, unsigned most_marks) {
    static const uint32_t DEAREST[] = {1, 1, 5, 1000000};
    mechanism self = {.lights = lights, .buttons = buttons};
    size_t dearest = DEAREST[between(random, 0, 3)];
    size_t two_way = between(random, 0, 2);
    size_t limit = between(random, 0, 2) ? 0 : between(random, 1, 20);
    size_t widest = between(random, 0, 1) ? 1 : most_marks;
    bool solvable = between(random, 0, 3);
    for (size_t light = 0; light < lights; light++) {
        self.states[light] = (unsigned)between(random, 2, most_marks);
        self.target[light] = self.start[light] =
            (uint8_t)between(random, 0, self.states[light] - 1);
    }
    for (size_t b = 0; b < buttons; b++) {
        self.costs[b] = between(random, 0, 3) ? (uint32_t)between(random, 1, dearest) : 1;
        self.both_ways[b] = between(random, 1, 2) <= two_way;
        self.limits[b] = limit && between(random, 0, 3) ? (int64_t)between(random, 0, limit) : -1;
        int presses = (int)between(random, 0, 100000);
        for (size_t light = 0; light < lights; light++) {
            int states = (int)self.states[light];
            int step = self.steps[b][light] = (int)between(random, 0, 2 * widest) - (int)widest;
            int moved = self.target[light] + (solvable ? step : 1) * presses;
            self.target[light] = (uint8_t)((moved % states + states) % states);
        }
    }
    return self;
}

mechanism random_long_period(lo_random *random) {
    for (;;) {
        size_t lights = between(random, 2, 4);
        mechanism self = random_dials(random, lights, between(random, 1, 7), lights > 2 ? 16 : 40);
        unsigned boards = 1;
        unsigned period = 1;
        for (size_t light = 0; light < lights; light++) {
            boards *= self.states[light];
            period *= self.states[light] / lo_gcd(period, self.states[light]);
            self.ignored[light] = between(random, 0, 15) == 0;
        }
        if (period > 256 && boards <= 500) {
            self.same = between(random, 0, 7) == 0;
            wire_dials(&self);
            return self;
        }
    }
}
