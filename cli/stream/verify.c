/* `verify` for large plain boards: the board and the answer pass side by side. */
#include "cli/stream/stream.h"

#include "cli/common/solver.h"
#include "cli/common/verdict.h"
#include "cli/stream/board.h"
#include "cli/stream/spool.h"
#include "io/failure.h"
#include "io/file.h"

#include <unistd.h>

typedef struct {
    const cli_args *args;
    cli_stream_board board;
    io_pbm_rows answer;
    const char *answer_path;
    bool answer_failed;
} comparison;

static bool read_board(void *user, uint8_t *rows, size_t count) {
    return cli_stream_board_read(&((comparison *)user)->board, rows, count);
}

static bool read_answer(void *user, uint8_t *rows, size_t count) {
    comparison *job = user;
    job->answer_failed =
        io_pbm_rows_read(&job->answer, rows, count, job->args->error) != LIGHTSOUT_OK;
    return !job->answer_failed;
}

static lightsout_status start_answer(comparison *job) {
    lightsout_error *error = job->args->error;
    io_pbm_rows *answer = &job->answer;
    if (!answer->picture && !io_is_standard_input(job->answer_path) &&
        access(job->answer_path, R_OK) != 0) {
        return io_cannot_read(error);
    }
    if (!answer->picture) {
        return IO_FAIL_AT(error, 0, 0, "the answer to a board this large must be a PBM file");
    }
    if (answer->rows != job->board.rows || answer->cols != job->board.cols) {
        return IO_FAIL_AT(error, 0, 0, "the answer is %zux%zu, but the puzzle is %zux%zu",
                          answer->rows, answer->cols, job->board.rows, job->board.cols);
    }
    return io_pbm_rows_start(answer, error);
}

static lightsout_status check(comparison *job, lightsout_solver *solver, bool witness,
                              cli_verdict *verdict) {
    lightsout_error *error = job->args->error;
    size_t rows = job->board.rows;
    size_t cols = job->board.cols;
    *verdict = (cli_verdict){.witness = witness, .replayed = !witness};
    if (!cli_stream_board_start(&job->board)) {
        return LIGHTSOUT_ERROR_INPUT;
    }
    job->answer_failed = start_answer(job) != LIGHTSOUT_OK;
    if (job->answer_failed) {
        return LIGHTSOUT_ERROR_INPUT;
    }
    if (witness) {
        IO_CHECK(lightsout_stream_check_witness(solver, rows, cols, read_board, read_answer, job,
                                                &verdict->valid, error));
        verdict->reason = verdict->valid ? NULL : lightsout_error_message(error);
        return LIGHTSOUT_OK;
    }
    IO_CHECK(lightsout_stream_check_solution(solver, rows, cols, read_board, read_answer, job,
                                             &verdict->presses, &verdict->wrong, error));
    verdict->cost = verdict->presses;
    verdict->valid = verdict->wrong == 0;
    return LIGHTSOUT_OK;
}

/* A picture does not say what it is, so one that fails as presses is tried as a witness. */
static lightsout_status judge(comparison *job, lightsout_solver *solver, cli_verdict *verdict) {
    IO_CHECK(check(job, solver, cli_given(job->args, "witness"), verdict));
    if (!verdict->valid && !verdict->witness) {
        cli_verdict as_witness;
        IO_CHECK(check(job, solver, true, &as_witness));
        *verdict = as_witness.valid ? as_witness : *verdict;
    }
    return LIGHTSOUT_OK;
}

static int verify(comparison *job) {
    lightsout_solver *solver = cli_solver_open(job->args);
    if (!solver) {
        return CLI_FAILED;
    }
    cli_verdict verdict;
    lightsout_status status = judge(job, solver, &verdict);
    cli_solver_close(solver);
    if (status == LIGHTSOUT_OK) {
        return cli_print_verdict(job->args, &verdict);
    }
    const char *path = job->board.failed ? job->board.path : NULL;
    cli_fail_with(job->answer_failed ? job->answer_path : path, job->args->error);
    return status == LIGHTSOUT_STOPPED ? CLI_STOPPED : CLI_FAILED;
}

bool cli_try_streaming_verify(const cli_args *args, int *exit_code) {
    comparison job = {.args = args};
    size_t last = args->operand_count - 1;
    *exit_code = CLI_ANSWERED;
    bool large = last > 0 ? cli_stream_board_open(&job.board, args, true, exit_code)
                          : cli_stream_board_of_size(&job.board, args);
    if (large) {
        *exit_code = cli_spool(args, last);
        job.answer_path = cli_operand(args, last);
    }
    bool taken =
        large && *exit_code == CLI_ANSWERED &&
        (io_pbm_rows_open(&job.answer, job.answer_path) || cli_stream_board_is_giant(&job.board));
    if (taken) {
        *exit_code = verify(&job);
    }
    io_pbm_rows_close(&job.answer);
    cli_stream_board_close(&job.board);
    return taken || *exit_code != CLI_ANSWERED;
}
