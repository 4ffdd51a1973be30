#include "cli/analyze/report.h"

#include "cli/commands.h"
#include "cli/common/input.h"
#include "cli/common/output.h"
#include "cli/common/solver.h"
#include "io/failure.h"

/* Up to here a board is built even where the options alone describe it. */
enum { MAX_BUILT_CELLS = 1 << 20 };

static const cli_option analyze_options[] = {
    {"hardest", 0, NULL, N_("also find the most presses that a board needs, and such a board")},
    {"lightest", 0, NULL, N_("also find the cheapest quiet pattern: a code's minimum distance")},
    {"each", 0, NULL, N_("FILE holds many puzzles: give one result each")},
    {"output", 'o', "FILE", N_("write every quiet pattern, as .txt, .pbm or .json")},
    {0},
};

typedef struct {
    const cli_args *args;
    lightsout_solver *solver;
    FILE *file; /* -o, or NULL */
    bool file_is_json;
    bool file_is_pbm;
    bool json;
    bool lightest;
    bool hardest;
    size_t level; /* from 1 under --each; else 0 */
    bool reported;
} survey;

static lightsout_status examine(const survey *job, const lightsout_puzzle *puzzle,
                                cli_analysis *report) {
    lightsout_error *error = job->args->error;
    if (!puzzle) {
        return lightsout_analyze_plain(job->solver, report->rows, report->cols, &report->analysis,
                                       error);
    }
    IO_CHECK((job->file ? lightsout_analyze_in_full : lightsout_analyze)(job->solver, puzzle,
                                                                         &report->analysis, error));
    if (job->lightest) {
        IO_CHECK(lightsout_find_lightest(job->solver, puzzle, &report->lightest, error));
    }
    return job->hardest ? lightsout_find_hardest(job->solver, puzzle, &report->hardest,
                                                 &report->hardest_bound, error)
                        : LIGHTSOUT_OK;
}

static bool is_proven(const cli_analysis *report) {
    lightsout_outcome outcome =
        report->lightest ? lightsout_result_outcome(report->lightest) : LIGHTSOUT_OPTIMAL;
    return (outcome == LIGHTSOUT_OPTIMAL || outcome == LIGHTSOUT_IMPOSSIBLE) &&
           (!report->hardest ||
            (uint64_t)lightsout_puzzle_par(report->hardest) == report->hardest_bound);
}

static void print_heading(const survey *job) {
    if (job->level > 0) {
        fputs(job->level > 1 ? "\n" : "", stdout);
        printf(_("Level %zu\n"), job->level);
    }
}

static bool print_report(const survey *job, const cli_analysis *report) {
    if (job->file &&
        !(job->file_is_json ? cli_write_analysis_json(job->file, report, true)
                            : cli_write_quiet_patterns(job->file, report, job->file_is_pbm))) {
        return false;
    }
    if (job->json) {
        return cli_write_analysis_json(stdout, report, !job->file);
    }
    print_heading(job);
    return cli_print_analysis(report, job->file != NULL);
}

/* With no puzzle, `report` holds the size of a plain board. */
static int analyze(survey *job, const lightsout_puzzle *puzzle, cli_analysis *report) {
    if (job->file_is_pbm && lightsout_puzzle_states(puzzle) != 2) {
        return cli_fail(_("%s: PBM holds two states only; use .txt or .json"),
                        cli_value(job->args, "output"));
    }
    lightsout_status status = examine(job, puzzle, report);
    cli_progress_clear();
    int code = status == LIGHTSOUT_OK && is_proven(report) ? CLI_ANSWERED : CLI_STOPPED;
    if (status != LIGHTSOUT_OK) {
        cli_fail_on_level(job->level, job->args->error);
        code = status == LIGHTSOUT_STOPPED ? CLI_STOPPED : CLI_FAILED;
    } else if (cli_describe_analysis(report, puzzle) && print_report(job, report)) {
        job->reported = true;
    } else {
        code = cli_out_of_memory();
    }
    cli_release_analysis(report);
    return code;
}

/* A graph's adjacency matrix looks just like a board, and has other answers. */
static bool looks_like_adjacency(const lightsout_puzzle *puzzle) {
    size_t side = lightsout_puzzle_rows(puzzle);
    bool alike = side > 1 && side == lightsout_puzzle_cols(puzzle) &&
                 !lightsout_puzzle_uses(puzzle, LIGHTSOUT_HOLES) &&
                 lightsout_puzzle_uses(puzzle, LIGHTSOUT_START);
    for (size_t cell = 0; alike && cell < side * side; cell++) {
        size_t across = cell % side * side + cell / side;
        uint8_t states[2];
        lightsout_puzzle_get(puzzle, LIGHTSOUT_START, cell, 1, &states[0]);
        lightsout_puzzle_get(puzzle, LIGHTSOUT_START, across, 1, &states[1]);
        alike = states[0] == states[1] && states[0] <= (cell != across);
    }
    return alike;
}

static int analyze_next(survey *job, cli_input *input, bool *ended) {
    const cli_args *args = job->args;
    lightsout_puzzle *puzzle = NULL;
    job->reported = false;
    if (!cli_input_next(input, &puzzle)) {
        return CLI_FAILED;
    }
    *ended = !puzzle;
    if (puzzle && cli_input_is_guessed_text(input) && looks_like_adjacency(puzzle) &&
        !cli_given(args, "quiet")) {
        cli_tell(cli_operand(args, 0), job->level,
                 _("read as a board of lights; if it is a graph's adjacency matrix, add "
                   "--format matrix"));
    }
    int code = puzzle ? analyze(job, puzzle, &(cli_analysis){0}) : CLI_ANSWERED;
    lightsout_puzzle_free(puzzle);
    return code;
}

static int analyze_pack(survey *job, cli_input *input, bool *ended) {
    int worst = CLI_ANSWERED;
    while (!*ended && !cli_interrupted() && !ferror(stdout)) {
        job->level++;
        int code = analyze_next(job, input, ended);
        if (!*ended && !job->reported) {
            cli_mark_failed_level(job->file, job->json);
        }
        worst = worst == CLI_FAILED || code == CLI_ANSWERED ? worst : code;
    }
    return *ended || worst == CLI_FAILED ? worst : CLI_STOPPED;
}

/* `whole` tells whether the file of -o has all that it should. */
static int analyze_input(survey *job, bool *whole) {
    const cli_args *args = job->args;
    const char *path = cli_operand(args, 0);
    bool each = cli_given(args, "each");
    size_t rows = 0;
    size_t cols = 0;
    bool unbuilt = !path && !each && !job->file && !job->lightest && !job->hardest &&
                   cli_options_are_plain(args, &rows, &cols) &&
                   (uint64_t)rows * cols > MAX_BUILT_CELLS && !cli_board_is_piped(args);
    cli_input *input = unbuilt ? NULL : cli_input_open(args, path, each);
    int code = CLI_FAILED;
    if ((unbuilt || input) && (job->solver = cli_solver_open(args))) {
        code = unbuilt
                   ? analyze(job, NULL, &(cli_analysis){.states = 2, .rows = rows, .cols = cols})
                   : (each ? analyze_pack : analyze_next)(job, input, whole);
    }
    *whole = each ? *whole : job->reported;
    cli_solver_close(job->solver);
    cli_input_close(input);
    return code;
}

static int run(const cli_args *args) {
    const char *path = cli_value(args, "output");
    survey job = {.args = args,
                  .file_is_json = path && io_has_extension(path, ".json"),
                  .file_is_pbm = path && io_has_extension(path, ".pbm"),
                  .json = cli_given(args, "json"),
                  .lightest = cli_given(args, "lightest"),
                  .hardest = cli_given(args, "hardest")};
    if (path && !job.file_is_json && cli_given(args, "each")) {
        return cli_fail(_("%s: with --each, the name must end in .json"), path);
    }
    if (path && !job.file_is_json && !job.file_is_pbm && !io_has_extension(path, ".txt")) {
        return cli_fail(_("%s: the name must end in .txt, .pbm or .json"), path);
    }
    io_output output = {0};
    if (!cli_open_output(args, &output)) {
        return CLI_FAILED;
    }
    job.file = output.stream;
    bool whole = false;
    int code = analyze_input(&job, &whole);
    return cli_close_output(args, &output, whole, code);
}

const cli_command cli_analyze_command = {
    .name = "analyze",
    .usage = "[FILE]",
    .summary = N_("Rank, nullity, solvable boards, quiet patterns and a chase table"),
    .details = N_("Only the puzzle's shape matters, not which lights are on, so --size is enough."),
    .options = {cli_puzzle_options, analyze_options, cli_solver_options},
    .max_operands = 1,
    .run = run,
};
