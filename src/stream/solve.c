/* Solves a plain board in two passes. The first chases it with no presses in the first row, which
 * tells what that row must be. The second chases from that row, and checks and writes each row. */
#include "base/error.h"
#include "base/memory.h"
#include "check/rows.h"
#include "model/result.h"
#include "reduce/plain/chase.h"
#include "reduce/plain/rule.h"
#include "solve/solver.h"
#include "stream/blocks.h"

#include <string.h>

enum { LIGHTS_A_PRESS = 5 };

/* The share of the time that the first pass takes. */
static const double FIRST_READING = 0.25;

typedef struct {
    size_t cols;
    lightsout_rewind_fn rewind;
    lightsout_write_rows_fn write;
    const lo_sweep *sweep;
    lo_blocks blocks;
    lo_plain_rule rule;
    lo_row_chase chase;
    lo_row_check check;
    size_t nullity;
    bool solvable;
    uint64_t lit;
    uint64_t presses;
} stream;

/* The lights that are on give a lower bound, which only a board with many solutions needs. */
static void count_lit(stream *self, size_t count) {
    size_t row_bytes = self->blocks.row_bytes;
    uint8_t last_cells = (uint8_t)(0xFF << (8 * row_bytes - self->cols));
    for (size_t row = 1; row <= count; row++) {
        self->blocks.board[row * row_bytes - 1] &= last_cells;
    }
    self->lit += self->sweep->count_ones(self->blocks.board, count * row_bytes);
}

static lightsout_status chase_block(void *context, size_t count) {
    stream *self = context;
    for (size_t row = 0; row < count; row++) {
        lo_row_chase_step(&self->chase, self->sweep->chase_pbm,
                          self->blocks.board + row * self->blocks.row_bytes);
    }
    if (self->nullity > 0) {
        count_lit(self, count);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status answer_block(void *context, size_t count) {
    stream *self = context;
    const lo_blocks *blocks = &self->blocks;
    for (size_t row = 0; row < count; row++) {
        const uint8_t *lights = blocks->board + row * blocks->row_bytes;
        uint8_t *answer = blocks->answer + row * blocks->row_bytes;
        memcpy(answer, self->chase.presses, blocks->row_bytes);
        if (self->solvable) {
            self->presses += self->sweep->count_ones(answer, blocks->row_bytes);
        }
        lo_row_chase_step(&self->chase, self->sweep->chase_pbm,
                          self->solvable ? lights : (const uint8_t *)self->chase.lights);
        lo_row_check_add(&self->check, lights, answer);
    }
    return lo_blocks_called(
        blocks, !self->write || self->write(blocks->user, !self->solvable, blocks->answer, count));
}

static lightsout_status find_first_row(stream *self, lo_control *control) {
    LO_TRY(lo_plain_rule_init(&self->rule, self->blocks.rows, self->cols, control));
    self->nullity = lo_plain_rule_nullity(&self->rule);
    lo_row_chase_mirror(&self->chase);
    LO_TRY(lo_blocks_walk(&self->blocks, 0, FIRST_READING, chase_block, self));
    lo_row_chase_mirror(&self->chase);
    LO_TRY(lo_plain_rule_apply(&self->rule, control, self->chase.presses, &self->solvable));
    lo_row_chase_mirror(&self->chase);
    lo_plain_rule_release(&self->rule);
    return LIGHTSOUT_OK;
}

static lightsout_status read_twice(stream *self, lo_control *control) {
    if (!lo_row_chase_init(&self->chase, self->cols)) {
        return lo_out_of_memory(control->error);
    }
    LO_TRY(find_first_row(self, control));
    if (!lo_row_check_init(&self->check, self->cols, !self->solvable, control->settings->cpu)) {
        return lo_out_of_memory(control->error);
    }
    lo_row_chase_restart(&self->chase);
    LO_TRY(lo_blocks_called(&self->blocks, self->rewind(self->blocks.user)));
    LO_TRY(lo_blocks_walk(&self->blocks, FIRST_READING, 1, answer_block, self));
    if (!lo_row_check_finish(&self->check)) {
        return LO_FAIL(control->error, LIGHTSOUT_ERROR_INTERNAL,
                       "the answer failed its check; unless the board changed while it was being "
                       "read, please report this as a bug");
    }
    return LIGHTSOUT_OK;
}

static lightsout_result result_of(const stream *self) {
    if (!self->solvable) {
        return (lightsout_result){.outcome = LIGHTSOUT_IMPOSSIBLE};
    }
    bool proven = self->nullity == 0 || self->presses == 0;
    return (lightsout_result){
        .outcome = proven ? LIGHTSOUT_OPTIMAL : LIGHTSOUT_FEASIBLE,
        .presses = self->presses,
        .cost = self->presses,
        .lower_bound = proven ? self->presses : (self->lit + LIGHTS_A_PRESS - 1) / LIGHTS_A_PRESS,
    };
}

lightsout_status lightsout_stream_solve(lightsout_solver *solver, size_t rows, size_t cols,
                                        lightsout_read_rows_fn read, lightsout_rewind_fn rewind,
                                        lightsout_write_rows_fn write, void *user,
                                        lightsout_result **result, lightsout_error *error) {
    *result = NULL;
    if (!read || !rewind) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "a callback that is needed is NULL");
    }
    lightsout_result *made = lo_alloc(1, sizeof *made);
    if (!made) {
        return lo_out_of_memory(error);
    }
    lo_call call;
    lo_call_begin(&call, solver, error);
    stream self = {.cols = cols, .rewind = rewind, .write = write};
    self.sweep = lo_sweep_for(call.control.settings->cpu);
    lightsout_status status = lo_blocks_init(&self.blocks, rows, cols, read, user, &call.control);
    if (status == LIGHTSOUT_OK) {
        status = read_twice(&self, &call.control);
    }
    if (status == LIGHTSOUT_OK || status == LIGHTSOUT_STOPPED) {
        *made = status == LIGHTSOUT_OK ? result_of(&self)
                                       : (lightsout_result){.outcome = LIGHTSOUT_UNKNOWN};
        *result = made;
        status = LIGHTSOUT_OK;
    } else {
        lo_free(made);
    }
    lo_blocks_release(&self.blocks);
    lo_plain_rule_release(&self.rule);
    lo_row_chase_release(&self.chase);
    lo_row_check_release(&self.check);
    return lo_call_end(&call, status);
}
