/* Buttons: their wiring, their costs, and what a press reaches. */
#include "base/error.h"
#include "base/memory.h"
#include "model/grid/tiles.h"

static lightsout_status make_room(lightsout_puzzle *puzzle, size_t wires, lightsout_error *error) {
    uint32_t *grown = lo_grow(puzzle->wires, &puzzle->wire_capacity, wires, sizeof *grown);
    if (grown) {
        puzzle->wires = grown;
        grown = lo_grow(puzzle->wire_starts, &puzzle->wire_start_capacity, puzzle->buttons + 2,
                        sizeof *grown);
    }
    if (grown) {
        puzzle->wire_starts = grown;
    }
    if (grown && puzzle->costs) {
        grown = lo_grow(puzzle->costs, &puzzle->cost_capacity, puzzle->buttons + 1, sizeof *grown);
        puzzle->costs = grown ? grown : puzzle->costs;
    }
    return grown ? LIGHTSOUT_OK : lo_out_of_memory(error);
}

/* The steps forwards that move the light as `step` does. */
static unsigned forward_steps(const lightsout_puzzle *puzzle, size_t light, int64_t step) {
    int64_t states = lo_light_states(puzzle, light);
    return (unsigned)((step % states + states) % states);
}

/* With no `steps`, each is 1. */
static lightsout_status count_wires(const lightsout_puzzle *puzzle, const size_t *lights,
                                    const int32_t *steps, size_t count, uint64_t *wires,
                                    lightsout_error *error) {
    *wires = count > LO_MAX_LIGHTS ? count : 0;
    for (size_t i = 0; i < count && *wires <= LO_MAX_LIGHTS; i++) {
        if (lights[i] >= puzzle->lights) {
            return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                           "button %zu reaches light %zu, but the lights are 0 to %zu",
                           puzzle->buttons, lights[i], puzzle->lights - 1);
        }
        *wires += steps ? forward_steps(puzzle, lights[i], steps[i]) : 1;
    }
    if (puzzle->buttons >= LO_MAX_LIGHTS || *wires > LO_MAX_LIGHTS - lo_wire_count(puzzle)) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT,
                       "the wiring is past the limit of %d buttons or wires", LO_MAX_LIGHTS);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_puzzle_add_steps(lightsout_puzzle *puzzle, const size_t *lights,
                                            const int32_t *steps, size_t count,
                                            lightsout_error *error) {
    if (puzzle->kind != LO_WIRED) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a grid has one button a cell, and takes no more");
    }
    size_t used = lo_wire_count(puzzle);
    uint64_t wires = 0;
    LO_TRY(count_wires(puzzle, lights, steps, count, &wires, error));
    LO_TRY(make_room(puzzle, used + (size_t)wires, error));
    for (size_t i = 0; i < count; i++) {
        unsigned forwards = steps ? forward_steps(puzzle, lights[i], steps[i]) : 1;
        puzzle->steps_reduced = puzzle->steps_reduced || (steps && (int)forwards != steps[i]);
        while (forwards-- > 0) {
            puzzle->wires[used++] = (uint32_t)lights[i];
        }
    }
    if (puzzle->costs) {
        puzzle->costs[puzzle->buttons] = 1;
    }
    puzzle->wire_starts[++puzzle->buttons] = (uint32_t)used;
    puzzle->longest_button = lo_max(puzzle->longest_button, (size_t)wires);
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_puzzle_add_button(lightsout_puzzle *puzzle, const size_t *lights,
                                             size_t count, lightsout_error *error) {
    return lightsout_puzzle_add_steps(puzzle, lights, NULL, count, error);
}

lightsout_status lightsout_puzzle_set_layout(lightsout_puzzle *puzzle, size_t rows, size_t cols,
                                             lightsout_error *error) {
    if (puzzle->kind != LO_WIRED) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "a grid keeps its own rows and columns");
    }
    size_t cells = 0;
    if (!lo_multiply(rows, cols, &cells) || cells != puzzle->lights) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a layout of %zux%zu does not hold exactly %zu lights", rows, cols,
                       puzzle->lights);
    }
    puzzle->rows = rows;
    puzzle->cols = cols;
    return LIGHTSOUT_OK;
}

lightsout_status lo_find_button(const lightsout_puzzle *puzzle, size_t button,
                                lightsout_error *error) {
    if (button >= puzzle->buttons) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "there is no button %zu among %zu buttons",
                       button, puzzle->buttons);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_puzzle_set_cost(lightsout_puzzle *puzzle, size_t button, uint32_t cost,
                                           lightsout_error *error) {
    LO_TRY(lo_find_button(puzzle, button, error));
    if (cost < 1 || cost > LO_MAX_COST) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "a cost is between 1 and %d, not %llu",
                       LO_MAX_COST, (unsigned long long)cost);
    }
    if (!puzzle->costs && cost != 1) {
        puzzle->costs = lo_alloc(puzzle->buttons, sizeof *puzzle->costs);
        if (!puzzle->costs) {
            return lo_out_of_memory(error);
        }
        puzzle->cost_capacity = puzzle->buttons;
        for (size_t i = 0; i < puzzle->buttons; i++) {
            puzzle->costs[i] = 1;
        }
    }
    if (puzzle->costs) {
        puzzle->costs[button] = cost;
    }
    return LIGHTSOUT_OK;
}

uint32_t lightsout_puzzle_cost(const lightsout_puzzle *puzzle, size_t button) {
    return puzzle->costs && button < puzzle->buttons ? puzzle->costs[button] : 1;
}

size_t lo_max_reach(const lightsout_puzzle *puzzle) {
    switch (puzzle->kind) {
    case LO_STENCIL_GRID:
        return puzzle->offset_count;
    case LO_ROWCOL_GRID:
        return puzzle->rows + puzzle->cols - 1;
    default:
        return puzzle->longest_button;
    }
}

typedef void (*visit_fn)(void *context, size_t index, size_t light);

static size_t visit_strokes(const lightsout_puzzle *puzzle, size_t button, visit_fn visit,
                            void *context) {
    size_t count = 0;
    for (size_t i = 0; i < puzzle->stroke_count; i++) {
        size_t light = lo_stroke_light(puzzle, button, &puzzle->strokes[i]);
        if (light != SIZE_MAX && !lo_layer_get(puzzle, LIGHTSOUT_HOLES, light)) {
            for (unsigned left = forward_steps(puzzle, light, puzzle->strokes[i].step); left > 0;
                 left--) {
                visit(context, count++, light);
            }
        }
    }
    return count;
}

static inline size_t visit_cell(const lightsout_puzzle *puzzle, size_t row, size_t col,
                                size_t count, visit_fn visit, void *context) {
    size_t light = row * puzzle->cols + col;
    if (lo_layer_get(puzzle, LIGHTSOUT_HOLES, light)) {
        return count;
    }
    visit(context, count, light);
    return count + 1;
}

/* Inlined, so that each caller's visitor is too. */
__attribute__((always_inline)) static inline size_t
visit_reach(const lightsout_puzzle *puzzle, size_t button, visit_fn visit, void *context) {
    size_t count = 0;
    if (puzzle->kind == LO_WIRED) {
        for (size_t i = puzzle->wire_starts[button]; i < puzzle->wire_starts[button + 1]; i++) {
            visit(context, count++, puzzle->wires[i]);
        }
        return count;
    }
    if (!lo_can_press(puzzle, button)) {
        return 0;
    }
    if (puzzle->kind == LO_TILED_GRID) {
        return visit_strokes(puzzle, button, visit, context);
    }
    size_t row = button / puzzle->cols;
    size_t col = button % puzzle->cols;
    for (size_t i = 0; i < puzzle->offset_count; i++) {
        size_t to_row = row;
        size_t to_col = col;
        if (lo_move_along(&to_row, puzzle->offsets[i].down, puzzle->rows, puzzle->wrap) &&
            lo_move_along(&to_col, puzzle->offsets[i].right, puzzle->cols, puzzle->wrap)) {
            count = visit_cell(puzzle, to_row, to_col, count, visit, context);
        }
    }
    for (size_t to_row = 0; puzzle->kind == LO_ROWCOL_GRID && to_row < puzzle->rows; to_row++) {
        size_t end = to_row == row ? puzzle->cols : col + 1;
        for (size_t to_col = to_row == row ? 0 : col; to_col < end; to_col++) {
            count = visit_cell(puzzle, to_row, to_col, count, visit, context);
        }
    }
    return count;
}

static void list_light(void *context, size_t index, size_t light) {
    ((uint32_t *)context)[index] = (uint32_t)light;
}

size_t lo_reach(const lightsout_puzzle *puzzle, size_t button, uint32_t *lights) {
    return visit_reach(puzzle, button, list_light, lights);
}

typedef struct {
    size_t *lights;
    size_t capacity;
} bounded_list;

static void list_light_if_room(void *context, size_t index, size_t light) {
    bounded_list *list = context;
    if (index < list->capacity) {
        list->lights[index] = light;
    }
}

size_t lightsout_puzzle_reach(const lightsout_puzzle *puzzle, size_t button, size_t *lights,
                              size_t capacity) {
    bounded_list list = {.capacity = capacity};
    list.lights = lights;
    return button < puzzle->buttons ? visit_reach(puzzle, button, list_light_if_room, &list) : 0;
}

typedef struct {
    lightsout_puzzle *puzzle;
    int64_t count;
} press;

static void step_light(void *context, size_t index, size_t light) {
    (void)index;
    const press *pressed = context;
    lo_vector *board = &pressed->puzzle->layers[LIGHTSOUT_START];
    unsigned states = lo_light_states(pressed->puzzle, light);
    unsigned steps = (uint64_t)pressed->count < states
                         ? (unsigned)pressed->count
                         : forward_steps(pressed->puzzle, light, pressed->count);
    unsigned state = lo_vector_get(board, light) + steps;
    lo_vector_set(board, light, state < states ? state : state - states);
}

lightsout_status lightsout_puzzle_press(lightsout_puzzle *puzzle, size_t button, unsigned times,
                                        lightsout_error *error) {
    return lightsout_puzzle_turn(puzzle, button, times, error);
}

lightsout_status lightsout_puzzle_turn(lightsout_puzzle *puzzle, size_t button, int64_t count,
                                       lightsout_error *error) {
    LO_TRY(lo_find_button(puzzle, button, error));
    if (!lo_can_press(puzzle, button)) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "the cell at row %zu, column %zu cannot be pressed",
                       button / puzzle->cols + 1, button % puzzle->cols + 1);
    }
    press pressed = {puzzle, count};
    visit_reach(puzzle, button, step_light, &pressed);
    return LIGHTSOUT_OK;
}
