/* An integer program in CPLEX LP form, whose optimum is the least cost. */
#include "base/memory.h"
#include "format/writer/export/equations.h"
#include "model/effect.h"

/* Readers limit the length of a line, and take large bounds for infinite. */
enum { TERMS_A_LINE = 6, MAX_BOUND = 1000000000 };

typedef struct {
    const lightsout_puzzle *puzzle;
    lo_output *out;
    lo_matrix matrix;
    uint32_t *reach;
    uint8_t *zeros;
    size_t terms; /* in the sum being written */
} lp_writer;

static void put_lp_term(lp_writer *self, int64_t factor, const char *letter, size_t index) {
    lo_put(self->out, self->terms > 0 && self->terms % TERMS_A_LINE == 0 ? "\n   " : "");
    lo_put_number(self->out,
                  factor < 0        ? " - "
                  : self->terms > 0 ? " + "
                                    : " ",
                  lo_count_size(factor));
    lo_put_number(self->out, letter, index + 1);
    self->terms++;
}

static void put_button(lp_writer *self, size_t button, int64_t forwards, int64_t backwards) {
    put_lp_term(self, forwards, " x", button);
    if (lo_range_of(self->puzzle, button).both_ways) {
        put_lp_term(self, backwards, " y", button);
    }
}

static void put_constraints(lp_writer *self) {
    const lightsout_puzzle *puzzle = self->puzzle;
    for (size_t light = 0, first = 0, end = 0; light < puzzle->lights; light++, first = end) {
        end = lo_end_of_row(&self->matrix, first, light);
        if (!lo_light_counts(puzzle, light)) {
            continue;
        }
        lo_put_number(self->out, " light", light + 1);
        lo_put(self->out, ":");
        self->terms = 0;
        for (size_t i = first; i < end; i++) {
            const lo_matrix_entry *entry = &self->matrix.entries[i];
            put_button(self, entry->col, entry->value, -entry->value);
        }
        put_lp_term(self, -(int64_t)lo_light_states(puzzle, light), " k", light);
        lo_put_number(self->out, puzzle->same ? " - 1 s = " : " = ",
                      lo_steps_needed(puzzle, light));
        lo_put(self->out, "\n");
    }
}

/* Calls `put` for each variable, with its largest value; UINT64_MAX for a k, which is free. */
static void for_variables(lp_writer *self, void (*put)(lo_output *out, const char *letter,
                                                       size_t index, uint64_t most)) {
    const lightsout_puzzle *puzzle = self->puzzle;
    for (size_t button = 0; button < puzzle->buttons; button++) {
        lo_press_range range = lo_range_of(puzzle, button);
        uint64_t period = lo_can_press(puzzle, button)
                              ? lo_button_period(puzzle, button, self->reach, self->zeros)
                              : 1;
        uint64_t most = lo_presses_of_use(range, period);
        put(self->out, " x", button, most);
        if (range.both_ways) {
            put(self->out, " y", button, most);
        }
    }
    for (size_t light = 0; light < puzzle->lights; light++) {
        if (lo_light_counts(puzzle, light)) {
            put(self->out, " k", light, UINT64_MAX);
        }
    }
}

static void put_bound(lo_output *out, const char *letter, size_t index, uint64_t most) {
    lo_put_number(out, letter, index + 1);
    if (most <= MAX_BOUND) {
        lo_put_number(out, " <= ", most);
    }
    lo_put(out, most == UINT64_MAX ? " free\n" : most > MAX_BOUND ? " >= 0\n" : "\n");
}

static void put_integer(lo_output *out, const char *letter, size_t index, uint64_t most) {
    (void)most;
    lo_put_number(out, letter, index + 1);
    lo_put(out, "\n");
}

static void put_program(lp_writer *self) {
    const lightsout_puzzle *puzzle = self->puzzle;
    lo_put(self->out, "\\ x: presses of a button, from 1; y: presses backwards; k: full turns of a "
                      "light;\n\\ s: the state that all lights end in, where any will do.\n"
                      "Minimize\n cost:");
    for (size_t button = 0; button < puzzle->buttons; button++) {
        int64_t cost = lightsout_puzzle_cost(puzzle, button);
        put_button(self, button, cost, cost);
    }
    lo_put(self->out, "\nSubject To\n");
    put_constraints(self);
    lo_put(self->out, "Bounds\n");
    for_variables(self, put_bound);
    if (puzzle->same) {
        lo_put_number(self->out, " s <= ", lo_shared_states(puzzle) - 1);
        lo_put(self->out, "\n");
    }
    lo_put(self->out, "General\n");
    for_variables(self, put_integer);
    lo_put(self->out, puzzle->same ? " s\nEnd\n" : "End\n");
}

lightsout_status lo_write_lp(const lightsout_puzzle *puzzle, lo_output *out,
                             lightsout_error *error) {
    LO_TRY(lo_check_unordered(puzzle, "lp", error));
    lp_writer self = {puzzle, out, .reach = lo_alloc(lo_max_reach(puzzle), sizeof *self.reach),
                      .zeros = lo_alloc(puzzle->lights, 1)};
    lightsout_status status = self.reach && self.zeros
                                  ? lo_wiring_matrix(puzzle, &self.matrix, error)
                                  : lo_out_of_memory(error);
    if (status == LIGHTSOUT_OK) {
        put_program(&self);
    }
    lo_matrix_release(&self.matrix);
    lo_free(self.reach);
    lo_free(self.zeros);
    return status;
}
