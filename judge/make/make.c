/* The recipes for a case. */
#include "judge/make/make.h"

#include <stdlib.h>

enum { FEW = 8, MAX_BUTTONS = 13, SPARE_BUTTONS = 3, MAX_COUNTER = 300 };

size_t judge_case_buttons(const judge_case *item) {
    size_t listed = 0;
    switch (item->problem->moves) {
    case JUDGE_LINES:
        return item->size.rows + item->size.cols;
    case JUDGE_COLUMNS:
        return item->size.cols;
    case JUDGE_GIVEN:
        return item->buttons;
    case JUDGE_LISTED:
        while (item->problem->listed[listed]) {
            listed++;
        }
        return listed;
    default:
        return judge_cells(item->size);
    }
}

size_t judge_case_first_row(const judge_case *item) {
    return item->problem->max.rows == 1 ? 1 : item->size.cols;
}

lightsout_status judge_case_scramble(judge_case *item, const uint32_t *presses,
                                     lightsout_error *error) {
    lightsout_puzzle *puzzle = NULL;
    lightsout_status status = judge_case_puzzle(item, &puzzle, error);
    if (status != LIGHTSOUT_OK || item->problem->shape == JUDGE_EDGES) {
        lightsout_puzzle_free(puzzle);
        return status;
    }
    size_t cells = judge_cells(item->size);
    uint32_t *steps = judge_zeroed(cells, sizeof(uint32_t));
    for (size_t button = 0; button < lightsout_puzzle_buttons(puzzle); button++) {
        size_t lights[JUDGE_MAX_WIRED];
        size_t count =
            presses[button] ? lightsout_puzzle_reach(puzzle, button, lights, JUDGE_MAX_WIRED) : 0;
        for (size_t i = 0; i < count; i++) {
            steps[lights[i]] += presses[button];
        }
    }
    for (size_t i = 0; i < cells; i++) {
        item->board[i] =
            (uint8_t)((judge_case_goal(item, i) - steps[i]) % judge_states(item->problem));
        if (item->problem->shape == JUDGE_MACHINE) {
            item->counters[i] = steps[i];
        }
    }
    free(steps);
    lightsout_puzzle_free(puzzle);
    return LIGHTSOUT_OK;
}

static size_t random_density(judge_random *random) {
    static const size_t percents[] = {50, 50, 50, 50, 10, 25, 75, 90};
    return percents[judge_random_below(random, JUDGE_COUNT(percents))];
}

/* Gives `count` presses or lights values from 0 to `top`. */
static void fill_values(const judge_case *item, judge_fill fill, uint32_t top, judge_random *random,
                        uint32_t *values, size_t count) {
    size_t density = top > 3 ? 90 : random_density(random);
    size_t cols = item->size.cols;
    for (size_t i = 0; i < count; i++) {
        uint32_t any = (uint32_t)judge_random_between(random, 1, top);
        if (fill == JUDGE_FILL_ALL_PRESSES || fill == JUDGE_FILL_ALL_LIGHTS) {
            values[i] = top;
        } else if (fill == JUDGE_FILL_CHEQUERED) {
            values[i] = (i / cols + i % cols + 1) % 2;
        } else if (fill >= JUDGE_FILL_RANDOM_PRESSES && fill != JUDGE_FILL_FEW_PRESSES) {
            bool spared = fill == JUDGE_FILL_LATE_PRESSES && i < judge_case_first_row(item);
            values[i] = !spared && judge_random_chance(random, density) ? any : 0;
        }
    }
    size_t inset = item->problem->moves == JUDGE_BLOCKS && count > 2 * cols + 2 ? cols + 1 : 0;
    if (fill == JUDGE_FILL_FIRST_PRESS || fill == JUDGE_FILL_FIRST_LIGHT) {
        values[fill == JUDGE_FILL_FIRST_PRESS ? inset : 0] = 1;
    } else if (fill == JUDGE_FILL_LAST_PRESS || fill == JUDGE_FILL_LAST_LIGHT) {
        values[count - 1 - (fill == JUDGE_FILL_LAST_PRESS ? inset : 0)] = 1;
    }
    size_t scattered = fill == JUDGE_FILL_FEW_PRESSES
                           ? judge_random_between(random, 1, FEW)
                           : fill == JUDGE_FILL_ONE_PRESS || fill == JUDGE_FILL_ONE_LIGHT;
    while (scattered-- > 0) {
        values[judge_random_below(random, count)] = (uint32_t)judge_random_between(random, 1, top);
    }
}

static bool sets_lights(const judge_problem *problem, judge_fill fill) {
    if (problem->moves == JUDGE_COLUMNS ||
        (problem->moves == JUDGE_LINES && fill >= JUDGE_FILL_RANDOM_PRESSES)) {
        return true; /* presses alone would always give the best possible answer */
    }
    if (problem->shape == JUDGE_MACHINE || problem->shape == JUDGE_EDGES) {
        return false;
    }
    /* Random lights may be unsolvable, which some problems promise never to be. */
    if (fill == JUDGE_FILL_RANDOM_LIGHTS) {
        return problem->impossible || problem->question != JUDGE_FEWEST_PRESSES;
    }
    return fill == JUDGE_FILL_ALL_LIGHTS || fill == JUDGE_FILL_FIRST_LIGHT ||
           fill == JUDGE_FILL_LAST_LIGHT || fill == JUDGE_FILL_ONE_LIGHT;
}

static void fill_lights(judge_case *item, judge_fill fill, judge_random *random) {
    size_t cells = judge_cells(item->size);
    unsigned states = judge_states(item->problem);
    uint32_t *steps = judge_zeroed(cells, sizeof(uint32_t));
    fill_values(item, fill, states - 1, random, steps, cells);
    for (size_t i = 0; i < cells; i++) {
        item->board[i] = (uint8_t)((judge_case_goal(item, i) + steps[i]) % states);
    }
    free(steps);
}

/* The most presses of one button that keep every counter within the usual range. */
static uint32_t top_presses(const judge_case *item) {
    size_t busiest = 1;
    for (size_t light = 0; light < item->size.cols; light++) {
        size_t buttons = 0;
        for (size_t i = 0; i < item->buttons; i++) {
            buttons += item->wires[i] >> light & 1;
        }
        busiest = judge_max(busiest, buttons);
    }
    return (uint32_t)(MAX_COUNTER / busiest - 1) | 1;
}

static lightsout_status fill_presses(judge_case *item, judge_fill fill, judge_random *random,
                                     lightsout_error *error) {
    const judge_problem *problem = item->problem;
    size_t buttons = judge_case_buttons(item);
    uint32_t *presses = judge_zeroed(buttons, sizeof(uint32_t));
    uint32_t top = problem->shape == JUDGE_MACHINE ? top_presses(item) : judge_states(problem) - 1;
    fill_values(item, fill, top, random, presses, buttons);
    lightsout_status status = judge_case_scramble(item, presses, error);
    free(presses);
    return status;
}

/* Random rows of lamps all differ, so the answer would be 0 or 1. Here rows copy earlier ones: some
 * inverted, and some with a lamp changed at one end, which a program misses if it packs rows into
 * too narrow an integer. */
static void repeat_rows(judge_case *item, judge_random *random) {
    size_t cols = item->size.cols;
    size_t originals = judge_random_between(random, 1, 4);
    for (size_t row = originals; row < item->size.rows; row++) {
        uint8_t *cells = item->board + row * cols;
        const uint8_t *original = item->board + judge_random_below(random, originals) * cols;
        uint8_t invert = judge_random_chance(random, 25);
        for (size_t col = 0; col < cols; col++) {
            cells[col] = original[col] ^ invert;
        }
        if (judge_random_chance(random, 30)) {
            size_t places[] = {0, cols > 1, cols - 1, judge_random_below(random, cols)};
            cells[places[judge_random_below(random, JUDGE_COUNT(places))]] ^= 1;
        }
    }
}

/* K matters most near the number of dark lamps in some row, and at its limit. */
static void choose_flips(judge_case *item, judge_random *random) {
    size_t max = item->problem->max_flips;
    size_t cols = item->size.cols;
    const uint8_t *row = item->board + judge_random_below(random, item->size.rows) * cols;
    size_t dark = 0;
    for (size_t col = 0; col < cols; col++) {
        dark += row[col] == 0;
    }
    size_t any = judge_random_below(random, max + 1);
    size_t choices[] = {dark, dark + 1, dark + 2, dark - judge_min(dark, 2), max - 1, max, any};
    item->flips = (unsigned)choices[judge_random_below(random, JUDGE_COUNT(choices))];
}

/* Empty, complete, a path, a star, or random. */
static bool is_linked(judge_fill fill, size_t from, size_t to, size_t density,
                      judge_random *random) {
    switch (fill) {
    case JUDGE_FILL_NOTHING:
        return false;
    case JUDGE_FILL_ALL_PRESSES:
        return true;
    case JUDGE_FILL_FIRST_PRESS:
        return to == from + 1;
    case JUDGE_FILL_LAST_PRESS:
        return from == 0;
    default:
        return judge_random_chance(random, density);
    }
}

static void wire_switches(judge_case *item, judge_fill fill, judge_random *random) {
    size_t count = item->buttons;
    bool two_way = item->problem->shape == JUDGE_EDGES;
    size_t density = judge_random_chance(random, 30) ? 150 / count : random_density(random);
    for (size_t from = 0; from < count; from++) {
        for (size_t to = two_way ? from : 0; to < count; to++) {
            judge_case_link(item, from, to, is_linked(fill, from, to, density, random));
        }
    }
    size_t twins = fill == JUDGE_FILL_TWINS ? judge_random_between(random, 1, count / 2 + 1) : 0;
    while (count > 1 && twins-- > 0) {
        size_t first = judge_random_below(random, count);
        size_t second = (first + 1 + judge_random_below(random, count - 1)) % count;
        judge_case_link(item, first, second, true);
        for (size_t light = 0; light < count; light++) {
            judge_case_link(item, second, light, item->wires[first] >> light & 1);
        }
    }
    if (two_way && judge_case_links(item) == 0) {
        judge_case_link(item, 0, count - 1, true);
    }
    item->shuffle = judge_random_next(random);
}

/* As in the site's inputs, there are about as many buttons as lights, and each light has one. */
static void wire_machine(judge_case *item, judge_fill fill, judge_random *random) {
    size_t lights = judge_min(item->size.cols, MAX_BUTTONS);
    size_t most = judge_min(lights + SPARE_BUTTONS, MAX_BUTTONS);
    size_t least = fill == JUDGE_FILL_TWINS ? most : judge_max(lights, 3) - 2;
    item->buttons = judge_random_between(random, least, most);
    uint64_t reached = 0;
    for (size_t i = 0; i < item->buttons; i++) {
        item->wires[i] = judge_random_between(random, 1, ((size_t)1 << lights) - 1);
        reached |= item->wires[i];
    }
    item->wires[item->buttons - 1] |= ~reached & ((UINT64_C(1) << lights) - 1);
}

lightsout_status judge_make_case(judge_input *input, const judge_problem *problem, judge_size size,
                                 judge_fill fill, judge_random *random, lightsout_error *error) {
    static const char *const names[] = {"board", "all_off", "endless", "End", "x", "7", "the_end"};
    judge_case *item = judge_input_add(input, problem, size);
    bool is_random = fill >= JUDGE_FILL_RANDOM_PRESSES;
    if (problem->batch == JUDGE_NAMED_CASES) {
        item->name = judge_format("%s", names[judge_random_below(random, JUDGE_COUNT(names))]);
    }
    for (size_t i = 0; item->target && is_random && i < judge_cells(size); i++) {
        item->target[i] = judge_random_next(random) & 1;
    }
    if (problem->moves == JUDGE_GIVEN) {
        (problem->shape == JUDGE_MACHINE ? wire_machine : wire_switches)(item, fill, random);
    }
    if (!sets_lights(problem, fill)) {
        return fill_presses(item, fill, random, error);
    }
    fill_lights(item, fill, random);
    if (problem->moves == JUDGE_COLUMNS && is_random && fill != JUDGE_FILL_RANDOM_LIGHTS) {
        repeat_rows(item, random);
    }
    if (problem->max_flips > 0) {
        choose_flips(item, random);
    }
    return LIGHTSOUT_OK;
}
