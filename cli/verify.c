/* verify: replays presses or checks a witness, on the checker alone. */
#include "cli/commands.h"
#include "cli/common/input.h"
#include "cli/common/replay.h"
#include "cli/common/solver.h"
#include "cli/stream/stream.h"
#include "io/failure.h"
#include "io/json_out.h"

#include <string.h>

enum { FEWEST_SECONDS = 600 };

typedef struct {
    const cli_args *args;
    const char *path; /* of the answer */
    bool each;
    io_contents contents;
    lightsout_reader *answers;
    bool is_map; /* else the answers are JSON results */
    size_t level;
    lightsout_solver *solver; /* under --fewest, for its threads, time limit and Ctrl-C */
} verification;

static const cli_option verify_options[] = {
    {"witness", 0, NULL, N_("ANSWER is a witness, not presses")},
    {"each", 0, NULL, N_("FILE holds many puzzles, and ANSWER one JSON result a line")},
    {"fewest", 0, NULL, N_("also prove that no solution costs less, by plain and separate code")},
    {"time-limit", 0, "S", N_("give --fewest S seconds a puzzle (default 600; 0 is no limit)")},
    {"threads", 0, "N", N_("use N threads (default: all cores)")},
    {0},
};

/* `found` tells whether an answer was left, good or bad. */
static lightsout_status judge_next(const verification *job, const lightsout_puzzle *puzzle,
                                   bool witness, cli_verdict *verdict, bool *found,
                                   lightsout_error *error) {
    lightsout_result *answer = NULL;
    lightsout_status status =
        lightsout_reader_answer(job->answers, puzzle, witness, &answer, error);
    *found = answer || status != LIGHTSOUT_OK;
    if (answer && error) { /* not again for the second try at a map */
        cli_print_note(job->args, job->path, job->level, job->answers);
    }
    if (answer && witness && lightsout_result_outcome(answer) != LIGHTSOUT_IMPOSSIBLE) {
        status = IO_FAIL_AT(error, 0, 0, "this result has no witness; leave out --witness");
    } else if (answer) {
        status = cli_judge_answer(puzzle, answer, verdict, error);
    }
    if (answer && job->solver && status == LIGHTSOUT_OK) {
        verdict->fewest = CLI_FEWEST_MOOT;
        status = cli_judge_fewest(job->solver, puzzle, answer, verdict, error);
        cli_progress_clear();
    }
    lightsout_result_free(answer);
    return status;
}

/* With no puzzle, it only passes over an answer. */
static int verify_one(const verification *job, const lightsout_puzzle *puzzle, bool *found) {
    bool witness = cli_given(job->args, "witness");
    cli_verdict verdict = {0};
    cli_verdict as_witness = {0};
    lightsout_status status = judge_next(job, puzzle, witness, &verdict, found, job->args->error);
    if (!puzzle || !*found) {
        return CLI_FAILED;
    }
    /* A map does not say what it is, but no puzzle has both a solution and a witness. */
    if (job->is_map && !witness && !verdict.valid &&
        judge_next(job, puzzle, true, &as_witness, found, NULL) == LIGHTSOUT_OK &&
        as_witness.valid) {
        verdict = as_witness;
    } else if (status != LIGHTSOUT_OK) {
        return cli_fail_with(job->path, job->args->error);
    }
    verdict.level = job->level;
    return cli_print_verdict(job->args, &verdict);
}

/* A level that cannot be checked still gets its line, so that line N always answers level N. */
static void mark_failed(const verification *job) {
    if (cli_given(job->args, "json")) {
        io_write_json(stdout,
                      json_pack("{si sb ss}", "format", 1, "valid", false, "kind", "error"));
    } else {
        printf(_("Level %zu: "), job->level);
        puts(_("Error"));
    }
}

static int verify_pack(verification *job, cli_input *input) {
    int worst = CLI_ANSWERED;
    for (job->level = 1; !ferror(stdout); job->level++) {
        if (cli_interrupted()) {
            return CLI_STOPPED;
        }
        lightsout_puzzle *puzzle = NULL;
        bool more_results = false;
        bool more_levels = !cli_input_next(input, &puzzle) || puzzle;
        int code = verify_one(job, puzzle, &more_results);
        lightsout_puzzle_free(puzzle);
        if (more_levels != more_results) {
            return cli_fail(more_levels ? _("%s: there is no result for level %zu")
                                        : _("%s: there is no level for result %zu"),
                            job->path, job->level);
        }
        if (!more_levels) {
            break;
        }
        if (code == CLI_FAILED) {
            mark_failed(job);
        }
        worst = worst != CLI_FAILED && (code == CLI_FAILED || code > worst) ? code : worst;
    }
    return worst;
}

static lightsout_status open_answers(verification *job) {
    lightsout_error *error = job->args->error;
    IO_CHECK(io_read_file(job->path, &job->contents, error));
    IO_CHECK(cli_new_reader(&job->answers, error));
    IO_CHECK(lightsout_reader_set(job->answers, "each", job->each ? "1" : "0", error));
    IO_CHECK(lightsout_reader_open(job->answers, job->contents.data, job->contents.size, error));
    job->is_map = strcmp(lightsout_reader_format(job->answers), "json") != 0;
    if (job->is_map && job->each) {
        return IO_FAIL_AT(error, 0, 0, "with --each, the answer must be one JSON result a line");
    }
    return LIGHTSOUT_OK;
}

static int verify_answers(verification *job, cli_input *input, const lightsout_puzzle *puzzle) {
    if (cli_given(job->args, "fewest") && !(job->solver = cli_solver_open(job->args))) {
        return CLI_FAILED;
    }
    if (job->solver && !cli_given(job->args, "time-limit")) {
        lightsout_solver_set_time_limit(job->solver, FEWEST_SECONDS);
    }
    bool found = false;
    int code = job->each ? verify_pack(job, input) : verify_one(job, puzzle, &found);
    cli_solver_close(job->solver);
    return code;
}

static int verify_input(verification *job, cli_input *input) {
    lightsout_puzzle *puzzle = NULL;
    int code = CLI_FAILED;
    if (job->each || cli_input_next(input, &puzzle)) {
        code = open_answers(job) != LIGHTSOUT_OK ? cli_fail_with(job->path, job->args->error)
                                                 : verify_answers(job, input, puzzle);
    }
    lightsout_puzzle_free(puzzle);
    lightsout_reader_free(job->answers);
    io_contents_release(&job->contents);
    return code;
}

static int run(const cli_args *args) {
    const char *file = args->operand_count == 2 ? cli_operand(args, 0) : NULL;
    verification job = {.args = args,
                        .path = cli_operand(args, args->operand_count - 1),
                        .each = cli_given(args, "each")};
    bool from_options =
        !file && (cli_given(args, "board") || cli_given(args, "size") || cli_given(args, "preset"));
    if (!file && !from_options) {
        return cli_fail("%s", _("verify needs a puzzle and an answer: FILE ANSWER, or --board, "
                                "--size or --preset with ANSWER"));
    }
    if (file && io_is_standard_input(file) && io_is_standard_input(job.path)) {
        return cli_fail("%s", _("only one of FILE and ANSWER can be standard input"));
    }
    int code = CLI_FAILED;
    if (!job.each && !cli_given(args, "fewest") && cli_try_streaming_verify(args, &code)) {
        return code;
    }
    /* A pipe that was looked into has a new name. */
    file = file ? cli_operand(args, 0) : NULL;
    job.path = cli_operand(args, args->operand_count - 1);
    cli_input *input = file ? cli_input_open(args, file, job.each) : cli_input_from_options(args);
    code = input ? verify_input(&job, input) : CLI_FAILED;
    cli_input_close(input);
    return code;
}

const cli_command cli_verify_command = {
    .name = "verify",
    .usage = "[FILE] ANSWER",
    .summary = N_("Replay an answer or check a witness, apart from the solver"),
    .details = N_("ANSWER is a JSON result, or a map as text, PBM or PNG with one pixel a cell.\n"
                  "Only --fewest checks that the presses are the fewest.\n"
                  "Example: lightsout verify --board 010/110/011 presses.txt"),
    .options = {cli_puzzle_options, verify_options},
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
