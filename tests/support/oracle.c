#include "support/oracle.h"

#include <string.h>

enum { MAX_LIGHTS = 64, MAX_REACH = 256 };

typedef struct {
    size_t lights;
    unsigned states;
    bool same;
    uint8_t board[MAX_LIGHTS];
    uint8_t target[MAX_LIGHTS];
    uint8_t skipped[MAX_LIGHTS];
} game;

static size_t lights_wrong(const game *state) {
    size_t fewest = SIZE_MAX;
    for (unsigned common = 0; common < (state->same ? state->states : 1); common++) {
        size_t wrong = 0;
        for (size_t i = 0; i < state->lights; i++) {
            wrong +=
                !state->skipped[i] && state->board[i] != (state->same ? common : state->target[i]);
        }
        fewest = wrong < fewest ? wrong : fewest;
    }
    return fewest;
}

static game load_game(const lightsout_puzzle *puzzle) {
    game state = {.lights = lightsout_puzzle_lights(puzzle),
                  .states = lightsout_puzzle_states(puzzle),
                  .same = lightsout_puzzle_same(puzzle)};
    require(state.lights <= MAX_LIGHTS);
    uint8_t holes[MAX_LIGHTS] = {0};
    lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, MAX_LIGHTS, state.board);
    lightsout_puzzle_get(puzzle, LIGHTSOUT_TARGET, 0, MAX_LIGHTS, state.target);
    lightsout_puzzle_get(puzzle, LIGHTSOUT_IGNORED, 0, MAX_LIGHTS, state.skipped);
    lightsout_puzzle_get(puzzle, LIGHTSOUT_HOLES, 0, MAX_LIGHTS, holes);
    for (size_t i = 0; i < MAX_LIGHTS; i++) {
        state.skipped[i] |= holes[i];
    }
    return state;
}

static bool can_press(const lightsout_puzzle *puzzle, size_t button) {
    uint8_t hole = 0;
    uint8_t locked = 0;
    lightsout_puzzle_get(puzzle, LIGHTSOUT_HOLES, button, 1, &hole);
    lightsout_puzzle_get(puzzle, LIGHTSOUT_LOCKED, button, 1, &locked);
    return !hole && !locked;
}

/* Steps an odometer, so that lists come in the order of the tie rule. False after the last. */
static bool next_list(const lightsout_puzzle *puzzle, game *state, uint8_t *counts) {
    for (size_t button = lightsout_puzzle_buttons(puzzle); button-- > 0;) {
        if (!can_press(puzzle, button)) {
            continue;
        }
        size_t reach[MAX_REACH];
        size_t reached = lightsout_puzzle_reach(puzzle, button, reach, MAX_REACH);
        require(reached <= MAX_REACH);
        for (size_t i = 0; i < reached; i++) {
            state->board[reach[i]] = (uint8_t)((state->board[reach[i]] + 1U) % state->states);
        }
        counts[button] = (uint8_t)((counts[button] + 1U) % state->states);
        if (counts[button] != 0) {
            return true;
        }
    }
    return false;
}

oracle_answer oracle_solve(const lightsout_puzzle *puzzle) {
    size_t buttons = lightsout_puzzle_buttons(puzzle);
    require(buttons <= ORACLE_MAX_BUTTONS);
    game state = load_game(puzzle);
    oracle_answer answer = {.cost = UINT64_MAX, .fewest_wrong = SIZE_MAX};
    uint8_t counts[ORACLE_MAX_BUTTONS] = {0};
    do {
        size_t wrong = lights_wrong(&state);
        answer.fewest_wrong = wrong < answer.fewest_wrong ? wrong : answer.fewest_wrong;
        if (wrong > 0) {
            continue;
        }
        answer.solutions++;
        uint64_t cost = 0;
        for (size_t button = 0; button < buttons; button++) {
            cost += (uint64_t)counts[button] * lightsout_puzzle_cost(puzzle, button);
        }
        if (cost < answer.cost) {
            answer.cost = cost;
            memcpy(answer.counts, counts, sizeof counts);
        }
    } while (next_list(puzzle, &state, counts));
    return answer;
}

static size_t below(lo_random *random, size_t bound) {
    return (size_t)lo_random_below(random, bound);
}

static void set_light(lightsout_puzzle *puzzle, lightsout_layer layer, size_t light, size_t value) {
    uint8_t byte = (uint8_t)value;
    assert_ok(lightsout_puzzle_set(puzzle, layer, light, 1, &byte, NULL));
}

static lightsout_puzzle *random_grid(lo_random *random, unsigned states, size_t max_buttons) {
    static const char *const patterns[] = {"plus", "plus",   "plus",   "x",           "king",
                                           "ring", "knight", "rowcol", "110/010/001", "10111"};
    size_t rows = 1 + below(random, max_buttons < 4 ? max_buttons : 4);
    size_t cols = 1 + below(random, max_buttons / rows + 1);
    cols = rows * cols > MAX_LIGHTS ? MAX_LIGHTS / rows : cols;
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_grid(rows, cols, states, &puzzle, NULL));
    const char *pattern = patterns[below(random, sizeof patterns / sizeof *patterns)];
    assert_ok(lightsout_puzzle_set_pattern(puzzle, pattern, NULL));
    assert_ok(lightsout_puzzle_set_wrap(puzzle, below(random, 3) == 0, NULL));
    size_t removed = below(random, 3) == 0 ? below(random, 3) : 0;
    for (size_t left = rows * cols; left > 0 && (left > max_buttons || removed > 0);) {
        size_t cell = below(random, rows * cols);
        if (can_press(puzzle, cell)) {
            set_light(puzzle, below(random, 2) ? LIGHTSOUT_HOLES : LIGHTSOUT_LOCKED, cell, 1);
            left--;
            removed -= removed > 0;
        }
    }
    return puzzle;
}

static lightsout_puzzle *random_wiring(lo_random *random, unsigned states, size_t max_buttons) {
    size_t lights = 1 + below(random, max_buttons + 2 < MAX_LIGHTS ? max_buttons + 2 : MAX_LIGHTS);
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_wired(lights, states, &puzzle, NULL));
    size_t buttons = below(random, 2) ? max_buttons : below(random, max_buttons + 1);
    for (size_t button = 0; button < buttons; button++) {
        size_t reach[8];
        size_t count = below(random, 7);
        for (size_t i = 0; i < count; i++) {
            reach[i] = i > 0 && below(random, 4) == 0 ? reach[i - 1] : below(random, lights);
        }
        assert_ok(lightsout_puzzle_add_button(puzzle, reach, count, NULL));
    }
    return puzzle;
}

void scramble(lo_random *random, lightsout_puzzle *puzzle) {
    for (size_t button = 0; button < lightsout_puzzle_buttons(puzzle); button++) {
        if (can_press(puzzle, button)) {
            unsigned times = (unsigned)below(random, lightsout_puzzle_states(puzzle));
            assert_ok(lightsout_puzzle_press(puzzle, button, times, NULL));
        }
    }
}

lightsout_puzzle *random_small_puzzle(lo_random *random, unsigned states, uint64_t max_lists) {
    size_t max_buttons = 1;
    for (uint64_t lists = states; lists <= max_lists / states; lists *= states) {
        max_buttons++;
    }
    lightsout_puzzle *puzzle = below(random, 3) ? random_grid(random, states, max_buttons)
                                                : random_wiring(random, states, max_buttons);
    bool same = below(random, 5) == 0;
    bool targeted = below(random, 2) == 0;
    bool ignoring = below(random, 3) == 0;
    bool solvable = below(random, 3) != 0;
    size_t common = below(random, states);
    lightsout_puzzle_set_same(puzzle, same);
    for (size_t light = 0; light < lightsout_puzzle_lights(puzzle); light++) {
        size_t target = targeted ? below(random, states) : 0;
        size_t goal = same ? common : target;
        set_light(puzzle, LIGHTSOUT_TARGET, light, target);
        set_light(puzzle, LIGHTSOUT_START, light, solvable ? goal : below(random, states));
        set_light(puzzle, LIGHTSOUT_IGNORED, light, ignoring && below(random, 3) == 0);
    }
    static const size_t dearest[] = {1, 1, 1, 3, 50, 1000000};
    size_t max_cost = dearest[below(random, sizeof dearest / sizeof *dearest)];
    for (size_t button = 0; button < lightsout_puzzle_buttons(puzzle); button++) {
        uint32_t cost = (uint32_t)(1 + below(random, max_cost));
        assert_ok(lightsout_puzzle_set_cost(puzzle, button, cost, NULL));
    }
    scramble(random, puzzle);
    return puzzle;
}

lightsout_puzzle *random_solvable_grid(lo_random *random, size_t rows, size_t cols,
                                       unsigned states) {
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_grid(rows, cols, states, &puzzle, NULL));
    scramble(random, puzzle);
    return puzzle;
}
