#include "analyze/chase_table.h"

#include "algebra/echelon.h"
#include "base/error.h"
#include "base/memory.h"
#include "model/chase.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const lightsout_puzzle *puzzle;
    lo_control *control;
    lo_chase_table *table;
    lo_chase chase;
    uint8_t *lights, *presses; /* scratch */
} table_maker;

/* A press should put right the first light that it reaches, so that it disturbs only later ones. */
static bool find_step(const lightsout_puzzle *puzzle, lo_offset *step) {
    for (size_t i = 0; i < puzzle->offset_count + puzzle->stroke_count; i++) {
        lo_offset offset = puzzle->strokes ? puzzle->strokes[i].offset : puzzle->offsets[i];
        if ((size_t)abs(offset.down) < puzzle->rows && (size_t)abs(offset.right) < puzzle->cols) {
            *step = (lo_offset){-offset.down, -offset.right};
            return true;
        }
    }
    return false;
}

static void list_cells(const uint8_t *wanted, size_t count, lo_chase_cells *list) {
    for (size_t cell = 0; cell < count; cell++) {
        if (wanted[cell]) {
            list->cells[list->count++] = cell;
        }
    }
}

/* The ending that one press of a start button cancels: undo that press on a solved board, and
 * chase. */
static void find_line(table_maker *self, size_t start, lo_vector *line) {
    const lightsout_puzzle *puzzle = self->puzzle;
    const lo_chase_table *table = self->table;
    memset(self->lights, 0, puzzle->lights);
    lo_press_bytes(puzzle, table->starts.cells[start], puzzle->states - 1, self->chase.reach,
                   self->lights);
    lo_chase_run(&self->chase, 0, puzzle->buttons, NULL, self->lights, self->presses);
    for (size_t i = 0; i < table->ends.count; i++) {
        lo_vector_set(line, i, self->lights[table->ends.cells[i]]);
    }
    lo_vector_set(line, table->ends.count + start, 1);
}

static lightsout_status find_basis(table_maker *self) {
    lo_chase_table *table = self->table;
    unsigned states = self->puzzle->states;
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
static lightsout_status list_all_endings(const table_maker *self) {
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
                      self->puzzle->states)) {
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

static lightsout_status fill_table(table_maker *self) {
    const lo_chase *chase = &self->chase;
    if (chase->forced_count == 0 ||
        lo_max(chase->left_count, chase->free_count) > LO_MAX_TABLE_WIDTH) {
        *self->table = (lo_chase_table){.kind = chase->forced_count ? LIGHTSOUT_CHASE_TOO_BIG
                                                                    : LIGHTSOUT_CHASE_NO_ORDER};
        return LIGHTSOUT_OK;
    }
    list_cells(chase->is_left, self->puzzle->lights, &self->table->ends);
    list_cells(chase->is_free, self->puzzle->buttons, &self->table->starts);
    LO_TRY(find_basis(self));
    return list_all_endings(self);
}

/* Of the tiled grids, only a cylinder has one step from every light to its button. */
static bool suits_chasing(const lightsout_puzzle *puzzle) {
    bool suits = puzzle->tiling == LO_SQUARES && puzzle->depth == 1 && !lo_is_mixed(puzzle) &&
                 puzzle->rule == LIGHTSOUT_ANY_ORDER && !lo_has_limits(puzzle);
    for (size_t i = 0; i < puzzle->stroke_count; i++) {
        suits = suits && puzzle->strokes[i].step == 1;
    }
    return suits;
}

static lightsout_chase find_obstacle(const lightsout_puzzle *puzzle) {
    if (puzzle->kind == LO_WIRED || puzzle->kind == LO_ROWCOL_GRID) {
        return puzzle->kind == LO_WIRED ? LIGHTSOUT_CHASE_NO_GRID : LIGHTSOUT_CHASE_NO_ORDER;
    }
    if (!suits_chasing(puzzle)) {
        return LIGHTSOUT_CHASE_MECHANISM;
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
    if (!find_step(puzzle, &table->step)) {
        table->kind = LIGHTSOUT_CHASE_NO_ORDER;
        return LIGHTSOUT_OK;
    }
    table_maker self = {.puzzle = puzzle, .control = control, .table = table};
    self.lights = lo_alloc(puzzle->lights, 1);
    self.presses = lo_alloc(puzzle->buttons, 1);
    bool ready = self.lights && self.presses && lo_chase_init(&self.chase, puzzle, &table->step);
    lightsout_status status = ready ? fill_table(&self) : lo_out_of_memory(control->error);
    lo_free(self.lights);
    lo_free(self.presses);
    lo_chase_release(&self.chase);
    return status;
}
