#include "reduce/system.h"

#include "base/error.h"
#include "base/memory.h"

enum { MAX_SIDE = 20000 };

/* The Howell form of [matrix | identity], split where the matrix part runs out. */
typedef struct {
    lo_span rows;
    size_t count;
    size_t image;
    lo_span null;
} reduction;

struct lo_system {
    unsigned states;
    size_t lights;
    size_t buttons;
    reduction by_button;
    reduction by_light;
};

static void swap(lo_vector *left, lo_vector *right) {
    lo_vector kept = *left;
    *left = *right;
    *right = kept;
}

static void howell(reduction *self, size_t used, size_t width, unsigned states) {
    lo_vector *rows = self->rows.generators;
    for (size_t column = 0; column < width; column++) {
        /* A row that holds `states`, which is 0, starts Euclid's algorithm. */
        lo_vector *pivot = &rows[used];
        unsigned lead = states;
        for (size_t i = self->count; i < used; i++) {
            for (unsigned value = lo_vector_get(&rows[i], column); value != 0;) {
                lo_vector_add(&rows[i], pivot, states - value / lead);
                value %= lead;
                if (value != 0) {
                    swap(&rows[i], pivot);
                    unsigned kept = lead;
                    lead = value;
                    value = kept;
                }
            }
        }
        if (lead == states) {
            continue;
        }
        swap(&rows[self->count], pivot);
        used++;
        for (size_t i = 0; i < self->count; i++) {
            lo_vector_add(&rows[i], &rows[self->count],
                          states - lo_vector_get(&rows[i], column) / lead);
        }
        self->rows.pivots[self->count] = column;
        self->rows.orders[self->count++] = states / lead;
    }
}

static bool finish(reduction *self, size_t used, size_t left, size_t right, unsigned states) {
    howell(self, used, left + right, states);
    while (self->image < self->count && self->rows.pivots[self->image] < left) {
        self->image++;
    }
    if (!lo_span_init(&self->null, self->count - self->image, right, states)) {
        return false;
    }
    for (size_t i = 0; i < self->null.count; i++) {
        size_t row = self->image + i;
        self->null.pivots[i] = self->rows.pivots[row] - left;
        self->null.orders[i] = self->rows.orders[row];
        for (size_t j = 0; j < right; j++) {
            lo_vector_set(&self->null.generators[i], j,
                          lo_vector_get(&self->rows.generators[row], left + j));
        }
    }
    return true;
}

static void step(lo_vector *row, size_t index) {
    lo_vector_set(row, index, (lo_vector_get(row, index) + 1) % row->states);
}

static bool build(lo_system *system, const lightsout_puzzle *puzzle, uint32_t *reach) {
    size_t lights = puzzle->lights;
    size_t buttons = puzzle->buttons;
    size_t width = lights + buttons + 1;
    if (!lo_span_init(&system->by_button.rows, buttons + 2 + width, width, puzzle->states) ||
        !lo_span_init(&system->by_light.rows, lights + 2 + width, width, puzzle->states)) {
        return false;
    }
    lo_vector *by_button = system->by_button.rows.generators;
    lo_vector *by_light = system->by_light.rows.generators;
    for (size_t button = 0; button < buttons; button++) {
        if (!lo_can_press(puzzle, button)) {
            continue;
        }
        step(&by_button[button], lights + button);
        for (size_t i = 0, count = lo_reach(puzzle, button, reach); i < count; i++) {
            if (lo_light_counts(puzzle, reach[i])) {
                step(&by_button[button], reach[i]);
                step(&by_light[reach[i]], button);
            }
        }
    }
    for (size_t light = 0; light < lights; light++) {
        if (lo_light_counts(puzzle, light)) {
            step(&by_light[light], buttons + 1 + light);
            if (puzzle->same) {
                step(&by_button[buttons], light);
                step(&by_light[light], buttons);
            }
        }
    }
    return finish(&system->by_button, buttons + 1, lights, buttons, puzzle->states) &&
           finish(&system->by_light, lights, buttons + 1, lights, puzzle->states);
}

lightsout_status lo_system_new(const lightsout_puzzle *puzzle, lo_control *control,
                               lo_system **system) {
    *system = NULL;
    if (puzzle->lights + puzzle->buttons > MAX_SIDE) {
        return LO_FAIL(control->error, LIGHTSOUT_ERROR_LIMIT, "the puzzle is too big");
    }
    lo_system *made = lo_alloc(1, sizeof *made);
    uint32_t *reach = lo_alloc(lo_max_reach(puzzle), sizeof *reach);
    bool built = made && reach && build(made, puzzle, reach);
    lo_free(reach);
    if (!built) {
        lo_system_free(made);
        return lo_out_of_memory(control->error);
    }
    made->states = puzzle->states;
    made->lights = puzzle->lights;
    made->buttons = puzzle->buttons;
    *system = made;
    return LIGHTSOUT_OK;
}

void lo_system_free(lo_system *system) {
    if (system) {
        lo_span_release(&system->by_button.rows);
        lo_span_release(&system->by_button.null);
        lo_span_release(&system->by_light.rows);
        lo_span_release(&system->by_light.null);
        lo_free(system);
    }
}

lightsout_status lo_system_solve(lo_system *system, const lo_vector *change, lo_control *control,
                                 bool *solvable, lo_vector *answer) {
    unsigned states = system->states;
    for (size_t i = 0; i < system->by_light.null.count; i++) {
        const lo_vector *weights = &system->by_light.null.generators[i];
        unsigned sum = 0;
        for (size_t light = 0; light < system->lights; light++) {
            sum = (sum + lo_vector_get(weights, light) * lo_vector_get(change, light)) % states;
        }
        if (sum != 0) {
            *solvable = false;
            return lo_vector_clone(answer, weights) ? LIGHTSOUT_OK
                                                    : lo_out_of_memory(control->error);
        }
    }
    lo_vector sum = {0};
    if (!lo_vector_init(&sum, system->lights + system->buttons + 1, states) ||
        !lo_vector_init(answer, system->buttons, states)) {
        lo_vector_release(&sum);
        return lo_out_of_memory(control->error);
    }
    const lo_span *rows = &system->by_button.rows;
    for (size_t i = 0; i < system->by_button.image; i++) {
        size_t pivot = rows->pivots[i];
        unsigned left = (lo_vector_get(change, pivot) + states - lo_vector_get(&sum, pivot)) % states;
        lo_vector_add(&sum, &rows->generators[i], left / (states / rows->orders[i]));
    }
    for (size_t button = 0; button < system->buttons; button++) {
        lo_vector_set(answer, button, lo_vector_get(&sum, system->lights + button));
    }
    lo_vector_release(&sum);
    *solvable = true;
    return LIGHTSOUT_OK;
}

bool lo_system_is_unique(const lo_system *system) {
    return system->by_button.null.count == 0;
}

lightsout_status lo_system_kernel(lo_system *system, lo_control *control, const lo_span **kernel) {
    (void)control;
    *kernel = &system->by_button.null;
    return LIGHTSOUT_OK;
}

lightsout_status lo_system_invariants(lo_system *system, lo_control *control,
                                      const lo_span **invariants) {
    (void)control;
    *invariants = &system->by_light.null;
    return LIGHTSOUT_OK;
}
