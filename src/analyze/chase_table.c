#include "analyze/chase_table.h"

#include "algebra/echelon.h"
#include "base/error.h"
#include "base/memory.h"

#include <stdlib.h>

enum { CHASED = 1, CHASER = 2, DISTURBED = 4 };

typedef struct {
    const lightsout_puzzle *puzzle;
    lo_control *control;
    lo_chase_table *table;
    uint8_t *roles;
    uint32_t *reach;
    lo_vector board;
} chase;

/* A press should put right the first light that it reaches, so that it disturbs only later ones. */
static bool find_step(const lightsout_puzzle *puzzle, lo_offset *step) {
    for (size_t i = 0; i < puzzle->offset_count; i++) {
        lo_offset offset = puzzle->offsets[i];
        if ((size_t)abs(offset.down) < puzzle->rows && (size_t)abs(offset.right) < puzzle->cols) {
            *step = (lo_offset){-offset.down, -offset.right};
            return true;
        }
    }
    return false;
}

/* SIZE_MAX where the step leaves the board, even on a torus. */
static size_t button_for(const chase *self, size_t light) {
    const lightsout_puzzle *puzzle = self->puzzle;
    size_t row = light / puzzle->cols + (size_t)self->table->step.down;
    size_t col = light % puzzle->cols + (size_t)self->table->step.right;
    return row < puzzle->rows && col < puzzle->cols ? row * puzzle->cols + col : SIZE_MAX;
}

/* On a torus, the last presses come round to the first lights, which must then be end lights. */
static bool find_chased_lights(const chase *self) {
    const lightsout_puzzle *puzzle = self->puzzle;
    bool any = false;
    for (size_t light = puzzle->lights; light-- > 0;) {
        size_t button = button_for(self, light);
        if (button == SIZE_MAX || !lo_can_press(puzzle, button) ||
            !lo_light_counts(puzzle, light) || self->roles[light] & DISTURBED) {
            continue;
        }
        any = true;
        self->roles[light] |= CHASED;
        self->roles[button] |= CHASER;
        for (size_t i = 0, count = lo_reach(puzzle, button, self->reach); i < count; i++) {
            self->roles[self->reach[i]] |= DISTURBED;
        }
    }
    return any;
}

static bool add_cell(lo_cell_list *list, size_t cell) {
    if (list->count == LO_MAX_TABLE_WIDTH) {
        return false;
    }
    list->cells[list->count++] = cell;
    return true;
}

static bool list_ends_and_starts(const chase *self) {
    bool fits = true;
    for (size_t cell = 0; fits && cell < self->puzzle->lights; cell++) {
        if (lo_light_counts(self->puzzle, cell) && !(self->roles[cell] & CHASED)) {
            fits = add_cell(&self->table->ends, cell);
        }
        if (lo_can_press(self->puzzle, cell) && !(self->roles[cell] & CHASER)) {
            fits = fits && add_cell(&self->table->starts, cell);
        }
    }
    return fits;
}

static void press(chase *self, size_t button, unsigned times) {
    for (size_t i = 0, count = lo_reach(self->puzzle, button, self->reach); i < count; i++) {
        unsigned state = lo_vector_get(&self->board, self->reach[i]) + times;
        lo_vector_set(&self->board, self->reach[i], state % self->board.states);
    }
}

/* The ending that a start button cancels is what taking that press back leads to. */
static void find_line(chase *self, size_t start, lo_vector *line) {
    const lo_chase_table *table = self->table;
    unsigned states = self->board.states;
    lo_vector_fill(&self->board, 0);
    press(self, table->starts.cells[start], states - 1);
    for (size_t light = 0; light < self->board.length; light++) {
        unsigned state = lo_vector_get(&self->board, light);
        if (state != 0 && self->roles[light] & CHASED) {
            press(self, button_for(self, light), states - state);
        }
    }
    for (size_t i = 0; i < table->ends.count; i++) {
        lo_vector_set(line, i, lo_vector_get(&self->board, table->ends.cells[i]));
    }
    lo_vector_set(line, table->ends.count + start, 1);
}

static lightsout_status find_basis(chase *self) {
    lo_chase_table *table = self->table;
    unsigned states = self->board.states;
    if (!lo_span_init(&table->lines, table->starts.count, table->ends.count + table->starts.count,
                      states)) {
        return lo_out_of_memory(self->control->error);
    }
    for (size_t start = 0; start < table->starts.count; start++) {
        if (lo_interrupted(self->control)) {
            return LIGHTSOUT_STOPPED;
        }
        find_line(self, start, &table->lines.generators[start]);
    }
    lo_ring ring;
    lo_ring_init(&ring, states, self->control->settings->cpu);
    LO_TRY(lo_span_reduce(&table->lines, &ring, self->control));
    while (table->line_count < table->lines.count &&
           table->lines.pivots[table->line_count] < table->ends.count) {
        table->line_count++;
    }
    table->kind = LIGHTSOUT_CHASE_BASIS;
    return LIGHTSOUT_OK;
}

static int compare_lines(const void *left, const void *right) {
    return lo_vector_compare(left, right);
}

/* Where the endings are few, lists them all in place of the basis. */
static lightsout_status list_all_endings(const chase *self) {
    lo_chase_table *table = self->table;
    size_t endings = 1;
    for (size_t i = 0; i < table->line_count; i++) {
        endings *= table->lines.orders[i];
        if (endings > LO_MAX_COMPLETE_ENDINGS) {
            return LIGHTSOUT_OK;
        }
    }
    lo_span all;
    if (!lo_span_init(&all, endings - 1, table->ends.count + table->starts.count,
                      self->board.states)) {
        return lo_out_of_memory(self->control->error);
    }
    for (size_t line = 0; line < all.count; line++) {
        for (size_t i = table->line_count, digits = line + 1; i-- > 0;) {
            lo_vector_add(&all.generators[line], &table->lines.generators[i],
                          (unsigned)(digits % table->lines.orders[i]));
            digits /= table->lines.orders[i];
        }
    }
    qsort(all.generators, all.count, sizeof *all.generators, compare_lines);
    lo_span_release(&table->lines);
    table->lines = all;
    table->line_count = all.count;
    table->kind = LIGHTSOUT_CHASE_COMPLETE;
    return LIGHTSOUT_OK;
}

static lightsout_status fill_table(chase *self) {
    if (!find_step(self->puzzle, &self->table->step) || !find_chased_lights(self)) {
        *self->table = (lo_chase_table){.kind = LIGHTSOUT_CHASE_NO_ORDER};
        return LIGHTSOUT_OK;
    }
    if (!list_ends_and_starts(self)) {
        *self->table = (lo_chase_table){.kind = LIGHTSOUT_CHASE_TOO_BIG};
        return LIGHTSOUT_OK;
    }
    LO_TRY(find_basis(self));
    return list_all_endings(self);
}

static lightsout_chase find_obstacle(const lightsout_puzzle *puzzle) {
    if (puzzle->kind != LO_STENCIL_GRID) {
        return puzzle->kind == LO_WIRED ? LIGHTSOUT_CHASE_NO_GRID : LIGHTSOUT_CHASE_NO_ORDER;
    }
    if (puzzle->same) {
        return LIGHTSOUT_CHASE_SAME;
    }
    return puzzle->lights > LO_MAX_TABLE_CELLS ? LIGHTSOUT_CHASE_TOO_BIG : LIGHTSOUT_CHASE_BASIS;
}

lightsout_status lo_make_chase_table(const lightsout_puzzle *puzzle, lo_control *control,
                                     lo_chase_table *table) {
    *table = (lo_chase_table){.kind = find_obstacle(puzzle)};
    if (table->kind != LIGHTSOUT_CHASE_BASIS) {
        return LIGHTSOUT_OK;
    }
    chase self = {.puzzle = puzzle, .control = control, .table = table};
    self.roles = lo_alloc(puzzle->lights, sizeof *self.roles);
    self.reach = lo_alloc(lo_max_reach(puzzle), sizeof *self.reach);
    bool ready =
        self.roles && self.reach && lo_vector_init(&self.board, puzzle->lights, puzzle->states);
    lightsout_status status = ready ? fill_table(&self) : lo_out_of_memory(control->error);
    lo_free(self.roles);
    lo_free(self.reach);
    lo_vector_release(&self.board);
    return status;
}
