#include "search_puzzles.h"

#include <string.h>

static lightsout_puzzle *grid(size_t rows, size_t cols, unsigned states, const char *pattern) {
    lightsout_puzzle *puzzle = NULL;
    must(!lightsout_puzzle_new_grid(rows, cols, states, &puzzle, NULL));
    must(!lightsout_puzzle_set_pattern(puzzle, pattern, NULL));
    return puzzle;
}

static lightsout_puzzle *islands(size_t down, size_t across, unsigned states) {
    size_t cols = 5 * across;
    lightsout_puzzle *puzzle = grid(5 * down, cols, states, "plus");
    for (size_t cell = 0; cell < lightsout_puzzle_lights(puzzle); cell++) {
        uint8_t hole = cell / cols % 5 == 4 || cell % 5 == 4;
        must(!lightsout_puzzle_set(puzzle, LIGHTSOUT_HOLES, cell, 1, &hole, NULL));
    }
    return puzzle;
}

static size_t parent_of(lo_random *random, const char *shape, size_t vertex, size_t size) {
    if (!strcmp(shape, "tree")) {
        return vertex - 1 - (size_t)lo_random_below(random, vertex < size ? vertex : size);
    }
    size_t joint = (vertex - 1) / (size + 1) * (size + 1);
    bool is_foot = !strcmp(shape, "lobster") && (vertex - joint) % 2 == 0;
    return is_foot ? vertex - 1 : joint;
}

static void wire_tree(lo_random *random, lightsout_puzzle *puzzle, const char *shape, size_t size,
                      size_t *reach) {
    size_t vertices = lightsout_puzzle_lights(puzzle);
    size_t *parents = calloc(vertices, sizeof *parents);
    must(parents);
    for (size_t v = 1; v < vertices; v++) {
        parents[v] = parent_of(random, shape, v, size);
    }
    for (size_t v = 0; v < vertices; v++) {
        size_t count = 0;
        for (size_t other = 0; other < vertices; other++) {
            reach[count] = other;
            count += other == v || parents[other] == v || parents[v] == other;
        }
        must(!lightsout_puzzle_add_button(puzzle, reach, count, NULL));
    }
    free(parents);
}

static void wire_switches(lightsout_puzzle *puzzle, size_t rows, size_t cols, size_t *reach) {
    for (size_t line = 0; line < rows + cols; line++) {
        size_t count = 0;
        for (size_t cell = 0; cell < rows * cols; cell++) {
            reach[count] = cell;
            count += cell / cols == line || rows + cell % cols == line;
        }
        must(!lightsout_puzzle_add_button(puzzle, reach, count, NULL));
    }
}

static void wire_densely(lo_random *random, lightsout_puzzle *puzzle, size_t buttons,
                         size_t *reach) {
    for (size_t button = 0; button < buttons; button++) {
        size_t count = 0;
        for (size_t light = 0; light < lightsout_puzzle_lights(puzzle); light++) {
            for (uint64_t n = lo_random_below(random, lightsout_puzzle_states(puzzle)); n > 0;
                 n--) {
                reach[count++] = light;
            }
        }
        must(!lightsout_puzzle_add_button(puzzle, reach, count, NULL));
    }
}

lightsout_puzzle *make_shape(lo_random *random, const char *shape, size_t first, size_t second,
                             unsigned states) {
    if (!strcmp(shape, "plus") || !strcmp(shape, "rowcol")) {
        return grid(first, second, states, shape);
    }
    if (!strcmp(shape, "islands")) {
        return islands(first, second, states);
    }
    bool switches = !strcmp(shape, "switches");
    size_t lights = switches ? first * second : first;
    size_t *reach = calloc(lights * states, sizeof *reach);
    lightsout_puzzle *puzzle = NULL;
    must(reach && !lightsout_puzzle_new_wired(lights, states, &puzzle, NULL));
    if (switches) {
        wire_switches(puzzle, first, second, reach);
    } else if (strcmp(shape, "dense") != 0 && strcmp(shape, "spare") != 0) {
        wire_tree(random, puzzle, shape, second, reach);
    } else {
        wire_densely(random, puzzle, second, reach);
    }
    for (size_t light = 0; !strcmp(shape, "spare") && light < lights; light++) {
        must(!lightsout_puzzle_add_button(puzzle, &light, 1, NULL));
    }
    free(reach);
    return puzzle;
}

void make_start(lo_random *random, lightsout_puzzle *puzzle, const char *start) {
    unsigned states = lightsout_puzzle_states(puzzle);
    size_t buttons = lightsout_puzzle_buttons(puzzle);
    for (size_t i = 0; !strcmp(start, "random") && i < lightsout_puzzle_lights(puzzle); i++) {
        uint8_t state = (uint8_t)lo_random_below(random, states);
        must(!lightsout_puzzle_set(puzzle, LIGHTSOUT_START, i, 1, &state, NULL));
    }
    for (size_t button = 0; !strcmp(start, "solvable") && button < buttons; button++) {
        unsigned times = (unsigned)lo_random_below(random, states);
        must(lightsout_puzzle_reach(puzzle, button, NULL, 0) == 0 ||
             !lightsout_puzzle_press(puzzle, button, times, NULL));
    }
    for (long presses = strtol(start, NULL, 10); presses > 0 && buttons > 0; presses--) {
        must(!lightsout_puzzle_press(puzzle, (size_t)lo_random_below(random, buttons), 1, NULL));
    }
}
