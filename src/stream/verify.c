/* Checks a streamed answer, in one pass over the board and the answer together. */
#include "base/error.h"
#include "check/rows.h"
#include "solve/solver.h"
#include "stream/blocks.h"

typedef struct {
    size_t rows;
    size_t cols;
    lightsout_read_rows_fn read_board;
    lightsout_read_rows_fn read_answer;
    void *user;
    bool witness;
    lo_blocks blocks;
    lo_row_check check;
    uint64_t presses;
    uint64_t wrong;
    bool holds;
} verifier;

static lightsout_status check_block(void *context, size_t count) {
    verifier *self = context;
    const lo_blocks *blocks = &self->blocks;
    LO_TRY(lo_blocks_called(blocks, self->read_answer(self->user, blocks->answer, count)));
    for (size_t row = 0; row < count; row++) {
        size_t offset = row * blocks->row_bytes;
        lo_row_check_add(&self->check, blocks->board + offset, blocks->answer + offset);
        self->presses += self->witness ? 0 : lo_row_check_presses(&self->check);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status check_all(verifier *self, lo_control *control) {
    if (!self->read_board || !self->read_answer) {
        return LO_FAIL(control->error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a callback that is needed is NULL");
    }
    LO_TRY(lo_blocks_init(&self->blocks, self->rows, self->cols, self->read_board, self->user,
                          control));
    if (!lo_row_check_init(&self->check, self->cols, self->witness, control->settings->cpu)) {
        return lo_out_of_memory(control->error);
    }
    LO_TRY(lo_blocks_walk(&self->blocks, 0, 1, check_block, self));
    self->holds = lo_row_check_finish(&self->check);
    self->wrong = self->check.wrong;
    return LIGHTSOUT_OK;
}

static lightsout_status verify(verifier *self, lightsout_solver *solver, lightsout_error *error) {
    lo_call call;
    lo_call_begin(&call, solver, error);
    lightsout_status status = check_all(self, &call.control);
    lo_blocks_release(&self->blocks);
    lo_row_check_release(&self->check);
    return lo_call_end(&call, status);
}

lightsout_status lightsout_stream_check_solution(lightsout_solver *solver, size_t rows, size_t cols,
                                                 lightsout_read_rows_fn read_board,
                                                 lightsout_read_rows_fn read_presses, void *user,
                                                 uint64_t *presses, uint64_t *wrong,
                                                 lightsout_error *error) {
    verifier self = {rows, cols, read_board, read_presses, user, .witness = false};
    lightsout_status status = verify(&self, solver, error);
    *presses = self.presses;
    *wrong = self.wrong;
    return status;
}

lightsout_status lightsout_stream_check_witness(lightsout_solver *solver, size_t rows, size_t cols,
                                                lightsout_read_rows_fn read_board,
                                                lightsout_read_rows_fn read_weights, void *user,
                                                bool *valid, lightsout_error *error) {
    verifier self = {rows, cols, read_board, read_weights, user, .witness = true};
    lightsout_status status = verify(&self, solver, error);
    *valid = self.holds;
    if (status == LIGHTSOUT_OK && self.wrong > 0) {
        lo_describe(error, 0, 0, "%llu of the buttons change the weighted sum",
                    (unsigned long long)self.wrong);
    } else if (status == LIGHTSOUT_OK && !self.holds) {
        lo_describe(error, 0, 0, "the start and the target have the same weighted sum");
    }
    return status;
}
