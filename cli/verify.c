/* verify: replays presses or checks a witness, on the checker alone. */
#include "cli/commands.h"
#include "cli/common/input.h"
#include "cli/common/verdict.h"
#include "cli/stream/stream.h"
#include "io/answer.h"
#include "io/json_in.h"
#include "io/json_out.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const cli_args *args;
    const char *path; /* of the answer */
    bool each;
    io_contents contents;
    lightsout_reader *decoder;
    io_json_lines results; /* what is left; all NULL for a map */
    size_t level;
} verification;

static const cli_option verify_options[] = {
    {"witness", 0, NULL, N_("ANSWER is a witness, not presses")},
    {"each", 0, NULL, N_("FILE holds many puzzles, and ANSWER one JSON result a line")},
    {0},
};

static lightsout_status check_fit(const lightsout_puzzle *puzzle, const io_answer *answer,
                                  bool witness, lightsout_error *error) {
    size_t lights = lightsout_puzzle_lights(puzzle);
    size_t length = witness ? lights : lightsout_puzzle_buttons(puzzle);
    size_t rows = lightsout_puzzle_rows(puzzle);
    size_t cols = lightsout_puzzle_cols(puzzle);
    bool as_list = !lightsout_puzzle_is_grid(puzzle) && (answer->rows == 1 || length != lights);
    if (rows && answer->rows && !as_list && (answer->rows != rows || answer->cols != cols)) {
        return IO_FAIL_AT(error, 0, 0, "the answer is %zux%zu, but the puzzle is %zux%zu",
                          answer->rows, answer->cols, rows, cols);
    }
    if (answer->length != length) {
        return IO_FAIL_AT(error, 0, 0, "the answer has %zu values, and this puzzle needs %zu",
                          answer->length, length);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status judge_witness(const lightsout_puzzle *puzzle, const io_answer *answer,
                                      cli_verdict *verdict, lightsout_error *error) {
    *verdict = (cli_verdict){.witness = true};
    IO_CHECK(check_fit(puzzle, answer, true, error));
    IO_CHECK(
        lightsout_check_witness(puzzle, answer->values, answer->length, &verdict->valid, error));
    verdict->reason = verdict->valid ? NULL : lightsout_error_message(error);
    return LIGHTSOUT_OK;
}

static bool claim_holds(const char *key, uint64_t claimed, uint64_t found, lightsout_error *error) {
    if (claimed != IO_NO_CLAIM && claimed != found) {
        io_describe(error, 0, 0, "the result gives \"%s\" as %llu, but the replay finds %llu", key,
                    (unsigned long long)claimed, (unsigned long long)found);
        return false;
    }
    return true;
}

static bool claims_hold(const io_answer *answer, const cli_verdict *found, lightsout_error *error) {
    if (!claim_holds("wrong", answer->wrong, found->wrong, error) ||
        !claim_holds("presses", answer->presses, found->presses, error) ||
        !claim_holds("cost", answer->cost, found->cost, error)) {
        return false;
    }
    if (answer->lower_bound != IO_NO_CLAIM && answer->lower_bound > found->cost) {
        io_describe(error, 0, 0, "the result's lower bound is above the cost of its own solution");
        return false;
    }
    return true;
}

static lightsout_status judge_presses(const lightsout_puzzle *puzzle, const io_answer *answer,
                                      cli_verdict *verdict, lightsout_error *error) {
    *verdict = (cli_verdict){0};
    IO_CHECK(check_fit(puzzle, answer, false, error));
    size_t wrong = 0;
    lightsout_status status =
        lightsout_check_solution(puzzle, answer->values, answer->length, &wrong, error);
    /* The length and the counts fit, so what is refused is a press on a hole or a locked cell. */
    if (status == LIGHTSOUT_ERROR_ARGUMENT) {
        verdict->reason = lightsout_error_message(error);
        return LIGHTSOUT_OK;
    }
    IO_CHECK(status);
    verdict->replayed = true;
    verdict->wrong = wrong;
    for (size_t button = 0; button < answer->length; button++) {
        verdict->presses += answer->values[button];
        verdict->cost += (uint64_t)answer->values[button] * lightsout_puzzle_cost(puzzle, button);
    }
    if (wrong == 0 || answer->wrong != IO_NO_CLAIM) {
        verdict->valid = claims_hold(answer, verdict, error);
        verdict->reason = verdict->valid ? NULL : lightsout_error_message(error);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status judge(const cli_args *args, const lightsout_puzzle *puzzle,
                              const io_answer *answer, cli_verdict *verdict) {
    if (cli_given(args, "witness") && !answer->is_map && !answer->witness) {
        return IO_FAIL_AT(args->error, 0, 0, "this result has no witness; leave out --witness");
    }
    if (answer->witness || cli_given(args, "witness")) {
        return judge_witness(puzzle, answer, verdict, args->error);
    }
    /* A map does not say what it is, but no puzzle has both a solution and a witness. */
    lightsout_status status = judge_presses(puzzle, answer, verdict, args->error);
    cli_verdict as_witness;
    if (answer->is_map && !verdict->valid &&
        judge_witness(puzzle, answer, &as_witness, NULL) == LIGHTSOUT_OK && as_witness.valid) {
        *verdict = as_witness;
        return LIGHTSOUT_OK;
    }
    return status;
}

static int verify_one(const verification *job, const lightsout_puzzle *puzzle,
                      const io_json_lines *result) {
    lightsout_error *error = job->args->error;
    io_answer answer;
    cli_verdict verdict;
    lightsout_status status =
        result->at
            ? io_read_result(result->at, (size_t)(result->end - result->at), puzzle, &answer, error)
            : io_read_map(job->contents.data, job->contents.size, puzzle, &answer, error);
    if (status == LIGHTSOUT_OK) {
        status = judge(job->args, puzzle, &answer, &verdict);
    }
    free(answer.values);
    if (status != LIGHTSOUT_OK) {
        if (job->each) {
            io_json_relocate(result, error);
        }
        return cli_fail_with(job->path, error);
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
        lightsout_puzzle *puzzle = NULL;
        io_json_lines result;
        bool more_levels = !cli_input_next(input, &puzzle) || puzzle;
        if (more_levels != io_json_next(&job->results, &result)) {
            lightsout_puzzle_free(puzzle);
            return cli_fail(more_levels ? _("%s: there is no result for level %zu")
                                        : _("%s: there is no level for result %zu"),
                            job->path, job->level);
        }
        if (!more_levels) {
            break;
        }
        int code = puzzle ? verify_one(job, puzzle, &result) : CLI_FAILED;
        lightsout_puzzle_free(puzzle);
        if (code == CLI_FAILED) {
            mark_failed(job);
        }
        worst = code > worst ? code : worst;
    }
    return worst;
}

static lightsout_status find_results(verification *job) {
    lightsout_error *error = job->args->error;
    job->decoder = lightsout_reader_new();
    if (!job->decoder) {
        return io_out_of_memory(error);
    }
    IO_CHECK(lightsout_reader_open(job->decoder, job->contents.data, job->contents.size, error));
    if (strcmp(lightsout_reader_format(job->decoder), "json") == 0) {
        size_t size = 0;
        job->results.at = lightsout_reader_text(job->decoder, &size);
        job->results.end = job->results.at + size;
    } else if (job->each) {
        return IO_FAIL_AT(error, 0, 0, "with --each, the answer must be one JSON result a line");
    }
    return LIGHTSOUT_OK;
}

static int verify_input(verification *job, cli_input *input) {
    lightsout_puzzle *puzzle = NULL;
    int code = CLI_FAILED;
    if ((job->each || cli_input_next(input, &puzzle)) &&
        cli_load_file(job->args, job->path, &job->contents)) {
        code = find_results(job) != LIGHTSOUT_OK ? cli_fail_with(job->path, job->args->error)
               : job->each                       ? verify_pack(job, input)
                                                 : verify_one(job, puzzle, &job->results);
    }
    lightsout_puzzle_free(puzzle);
    lightsout_reader_free(job->decoder);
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
    if (!job.each && cli_try_streaming_verify(args, &code)) {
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
                  "It does not check that the presses are the fewest.\n"
                  "Example: lightsout verify --board 010/110/011 presses.txt"),
    .options = {cli_puzzle_options, verify_options},
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
