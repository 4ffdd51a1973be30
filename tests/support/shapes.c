#include "support/shapes.h"

static size_t below(lo_random *random, size_t bound) {
    return (size_t)lo_random_below(random, bound);
}

static size_t *new_list(size_t count) {
    size_t *list = calloc(count + 1, sizeof *list);
    require(list);
    return list;
}

void sprinkle(lo_random *random, lightsout_puzzle *puzzle, lightsout_layer layer, unsigned share) {
    for (size_t light = 0; light < lightsout_puzzle_lights(puzzle); light++) {
        uint8_t value = below(random, 1000) < share;
        assert_ok(lightsout_puzzle_set(puzzle, layer, light, 1, &value, NULL));
    }
}

lightsout_puzzle *patterned_grid(size_t rows, size_t cols, unsigned states, const char *pattern) {
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_grid(rows, cols, states, &puzzle, NULL));
    assert_ok(lightsout_puzzle_set_pattern(puzzle, pattern, NULL));
    return puzzle;
}

lightsout_puzzle *king_grid(size_t rows, size_t cols, unsigned states, bool wrap) {
    lightsout_puzzle *puzzle = patterned_grid(rows, cols, states, "king");
    assert_ok(lightsout_puzzle_set_wrap(puzzle, wrap, NULL));
    for (size_t cell = 0; !wrap && cell < rows * cols; cell++) {
        uint8_t locked = cell / cols % 3 == 2 || cell % cols % 3 == 2;
        assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_LOCKED, cell, 1, &locked, NULL));
    }
    return puzzle;
}

lightsout_puzzle *random_mixed_grid(lo_random *random, size_t rows, size_t cols, unsigned states) {
    static const char *const PATTERNS[] = {"plus",        "plus",       "plus",   "x",
                                           "king",        "ring",       "knight", "rowcol",
                                           "010/101/010", "001/110/010"};
    const char *pattern = PATTERNS[below(random, sizeof PATTERNS / sizeof *PATTERNS)];
    lightsout_puzzle *puzzle = patterned_grid(rows, cols, states, pattern);
    assert_ok(lightsout_puzzle_set_wrap(puzzle, below(random, 4) == 0, NULL));
    lightsout_puzzle_set_same(puzzle, below(random, 5) == 0);
    for (lightsout_layer layer = LIGHTSOUT_IGNORED; layer <= LIGHTSOUT_LOCKED; layer++) {
        if (below(random, 3) == 0) {
            sprinkle(random, puzzle, layer, below(random, 2) ? 50 : 400);
        }
    }
    return puzzle;
}

lightsout_puzzle *random_wiring(lo_random *random, size_t lights, size_t buttons, size_t reach,
                                unsigned states) {
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_wired(lights, states, &puzzle, NULL));
    size_t *listed = new_list(reach);
    for (size_t button = 0; button < buttons; button++) {
        size_t count = below(random, reach + 1);
        for (size_t i = 0; i < count; i++) {
            listed[i] = i > 0 && below(random, 6) == 0 ? listed[i - 1] : below(random, lights);
        }
        assert_ok(lightsout_puzzle_add_button(puzzle, listed, count, NULL));
    }
    free(listed);
    return puzzle;
}

lightsout_puzzle *random_tree_puzzle(lo_random *random, size_t vertices, size_t parents,
                                     unsigned states) {
    size_t *parent = new_list(vertices);
    size_t *first_child = new_list(vertices);
    size_t *sibling = new_list(vertices);
    size_t *listed = new_list(vertices);
    for (size_t vertex = 1; vertex < vertices; vertex++) {
        parent[vertex] = below(random, vertex < parents ? vertex : parents);
        sibling[vertex] = first_child[parent[vertex]];
        first_child[parent[vertex]] = vertex;
    }
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_wired(vertices, states, &puzzle, NULL));
    for (size_t vertex = 0; vertex < vertices; vertex++) {
        listed[0] = vertex;
        listed[1] = parent[vertex];
        size_t count = vertex > 0 ? 2 : 1;
        for (size_t child = first_child[vertex]; child != 0; child = sibling[child]) {
            listed[count++] = child;
        }
        assert_ok(lightsout_puzzle_add_button(puzzle, listed, count, NULL));
    }
    free(parent);
    free(first_child);
    free(sibling);
    free(listed);
    return puzzle;
}

static size_t *random_order(lo_random *random, size_t count) {
    size_t *order = new_list(count);
    for (size_t i = 0; i < count; i++) {
        size_t other = below(random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

lightsout_puzzle *shuffled_wiring(lo_random *random, const lightsout_puzzle *puzzle) {
    size_t lights = lightsout_puzzle_lights(puzzle);
    size_t *light_order = random_order(random, lights);
    size_t *button_order = random_order(random, lightsout_puzzle_buttons(puzzle));
    size_t *listed = new_list(lights);
    lightsout_puzzle *wired = NULL;
    assert_ok(lightsout_puzzle_new_wired(lights, lightsout_puzzle_states(puzzle), &wired, NULL));
    for (size_t button = 0; button < lightsout_puzzle_buttons(puzzle); button++) {
        size_t count = lightsout_puzzle_reach(puzzle, button_order[button], listed, lights);
        for (size_t i = 0; i < count; i++) {
            listed[i] = light_order[listed[i]];
        }
        assert_ok(lightsout_puzzle_add_button(wired, listed, count, NULL));
    }
    free(light_order);
    free(button_order);
    free(listed);
    return wired;
}
