/* `solve` for large plain boards, from file to file. */
#include "cli/stream/stream.h"

#include "cli/common/report.h"
#include "cli/common/solver.h"
#include "cli/stream/board.h"
#include "io/row_output.h"

typedef struct {
    const cli_args *args;
    cli_stream_board board;
    const char *presses_path;
    const char *witness_path;
    const char *written_path; /* the one of them that is in use */
    io_row_output output;
    bool write_failed;
} transfer;

static bool read_rows(void *user, uint8_t *rows, size_t count) {
    return cli_stream_board_read(&((transfer *)user)->board, rows, count);
}

static bool rewind_rows(void *user) {
    return cli_stream_board_start(&((transfer *)user)->board);
}

static bool write_rows(void *user, bool witness, const uint8_t *rows, size_t count) {
    transfer *job = user;
    lightsout_error *error = job->args->error;
    const char *path = witness ? job->witness_path : job->presses_path;
    lightsout_status status = LIGHTSOUT_OK;
    if (path && !job->written_path) {
        job->written_path = path;
        status = io_row_output_open(&job->output, path, job->board.rows, job->board.cols, error);
    }
    if (path && status == LIGHTSOUT_OK) {
        status = io_row_output_write(&job->output, rows, count, error);
    }
    job->write_failed = status != LIGHTSOUT_OK;
    return !job->write_failed;
}

static int fail(const transfer *job) {
    const char *path = job->board.failed ? job->board.path : NULL;
    cli_progress_clear();
    return cli_fail_with(job->write_failed ? job->written_path : path, job->args->error);
}

static int deliver(transfer *job, const lightsout_result *result) {
    const cli_args *args = job->args;
    cli_summary summary = {
        .result = result,
        .outcome = lightsout_result_outcome(result),
        .goal = cli_given(args, "any") ? LIGHTSOUT_GOAL_ANY : LIGHTSOUT_GOAL_CHEAPEST,
        .presses = lightsout_result_presses(result),
        .cost = lightsout_result_cost(result),
        .lower_bound = lightsout_result_lower_bound(result),
        .rows = job->board.rows,
        .cols = job->board.cols,
    };
    job->write_failed = job->written_path && summary.outcome != LIGHTSOUT_UNKNOWN &&
                        io_row_output_commit(&job->output, args->error) != LIGHTSOUT_OK;
    if (job->write_failed) {
        return fail(job);
    }
    int code = cli_print_summary(args, &summary);
    if (!job->written_path && summary.outcome != LIGHTSOUT_UNKNOWN && !cli_given(args, "count") &&
        !cli_given(args, "json")) {
        puts(summary.outcome == LIGHTSOUT_IMPOSSIBLE
                 ? _("To keep the witness, add --witness FILE.pbm.")
                 : _("To keep the presses, add -o FILE.pbm."));
    }
    return code;
}

static bool can_stream_to(const char *path) {
    return !path || io_row_output_takes(path);
}

static int solve(transfer *job, lightsout_solver *solver) {
    if (!can_stream_to(job->presses_path) || !can_stream_to(job->witness_path)) {
        return cli_fail(_("%s: a board this large is written only as .pbm, .png or .txt"),
                        can_stream_to(job->presses_path) ? job->witness_path : job->presses_path);
    }
    lightsout_result *result = NULL;
    bool solved =
        cli_stream_board_start(&job->board) &&
        lightsout_stream_solve(solver, job->board.rows, job->board.cols, read_rows, rewind_rows,
                               write_rows, job, &result, job->args->error) == LIGHTSOUT_OK;
    int code = solved ? deliver(job, result) : fail(job);
    io_row_output_discard(&job->output);
    lightsout_result_free(result);
    return code;
}

/* What fits in memory is streamed only where that leaves nothing out of the answer. */
static bool is_worth_streaming(const transfer *job) {
    const cli_args *args = job->args;
    return cli_stream_board_is_giant(&job->board) ||
           (cli_given(args, "any") && can_stream_to(job->presses_path) &&
            can_stream_to(job->witness_path) && (job->presses_path || !cli_given(args, "json")));
}

bool cli_try_streaming(const cli_args *args, lightsout_solver *solver, int *exit_code) {
    if (cli_given(args, "each") || cli_given(args, "nearest") || cli_given(args, "checkpoint")) {
        return false;
    }
    transfer job = {
        .args = args,
        .presses_path = cli_value(args, "output"),
        .witness_path = cli_value(args, "witness"),
    };
    bool taken = cli_stream_board_open(&job.board, args, cli_given(args, "any"), exit_code) &&
                 is_worth_streaming(&job);
    if (taken) {
        *exit_code = solve(&job, solver);
    }
    cli_stream_board_close(&job.board);
    return taken || *exit_code != CLI_ANSWERED;
}
