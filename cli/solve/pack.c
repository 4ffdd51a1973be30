/* solve --each: one result for each level of a pack. */
#include "cli/common/input.h"
#include "cli/common/output.h"
#include "cli/common/solver.h"
#include "cli/solve/files.h"
#include "cli/solve/par.h"
#include "cli/solve/solve.h"
#include "cli/solve/stats.h"

enum { MAX_NAMED_LEVELS = 200 };

typedef struct {
    const cli_args *args;
    lightsout_solver *solver;
    lightsout_goal goal;
    FILE *file; /* -o, or NULL */
    bool json;
    bool prose;
    bool with_stats;
    size_t levels;
    size_t with_code[CLI_STOPPED + 1];
    size_t impossible[MAX_NAMED_LEVELS];
    cli_stats stats;
    cli_pars pars;
} pack;

static void mark_failed(const pack *run) {
    cli_mark_failed_level(run->file, run->json);
    if (run->prose) {
        printf(_("Level %zu: "), run->levels);
        puts(_("Error"));
    } else if (!run->json) {
        puts("?");
    }
}

static int report_level(pack *run, const lightsout_puzzle *puzzle, const lightsout_result *result) {
    cli_summary summary = cli_summarize(puzzle, result, run->goal);
    summary.level = run->levels;
    cli_progress_clear();
    cli_check_par(&run->pars, &summary);
    if (run->file || run->json) {
        cli_write_json(run->file ? run->file : stdout, &summary, true, NULL);
    }
    return run->json && !run->file ? cli_summary_exit_code(&summary)
                                   : cli_print_summary(run->args, &summary);
}

static int solve_level(pack *run, const lightsout_puzzle *puzzle) {
    lightsout_result *result = NULL;
    if (lightsout_solve(run->solver, puzzle, &result, run->args->error) != LIGHTSOUT_OK) {
        cli_fail_on_level(run->levels, run->args->error);
        mark_failed(run);
        return CLI_FAILED;
    }
    if (run->with_stats) {
        cli_stats_add(&run->stats, result);
    }
    int code = report_level(run, puzzle, result);
    lightsout_result_free(result);
    return code;
}

/* False where it stopped before the end. */
static bool solve_levels(pack *run, cli_input *input) {
    while (!cli_interrupted() && !ferror(stdout)) {
        lightsout_puzzle *puzzle = NULL;
        bool readable = cli_input_next(input, &puzzle);
        if (readable && !puzzle) {
            return true;
        }
        run->levels++;
        int code = readable ? solve_level(run, puzzle) : CLI_FAILED;
        if (!readable) {
            mark_failed(run);
        }
        if (code == CLI_NO && run->with_code[CLI_NO] < MAX_NAMED_LEVELS) {
            run->impossible[run->with_code[CLI_NO]] = run->levels;
        }
        run->with_code[code]++;
        lightsout_puzzle_free(puzzle);
    }
    return false;
}

static void print_totals(const pack *run) {
    size_t impossible = run->with_code[CLI_NO];
    printf(_("\nLevels: %zu. Answered: %zu. Impossible: %zu. Stopped: %zu. Errors: %zu.\n"),
           run->levels, run->with_code[CLI_ANSWERED], impossible, run->with_code[CLI_STOPPED],
           run->with_code[CLI_FAILED]);
    if (impossible > 0) {
        fputs(_("Impossible levels:"), stdout);
        for (size_t i = 0; i < impossible && i < MAX_NAMED_LEVELS; i++) {
            printf(" %zu", run->impossible[i]);
        }
        puts(impossible > MAX_NAMED_LEVELS ? " ..." : "");
    }
}

static int worst_code(const pack *run, bool finished) {
    if (run->with_code[CLI_FAILED]) {
        return CLI_FAILED;
    }
    if (run->with_code[CLI_STOPPED] || !finished) {
        return CLI_STOPPED;
    }
    return run->with_code[CLI_NO] ? CLI_NO : CLI_ANSWERED;
}

int cli_solve_pack(const cli_args *args, lightsout_solver *solver, lightsout_goal goal) {
    const char *path = cli_value(args, "output");
    io_output output = {0};
    if (path && !io_has_extension(path, ".json")) {
        return cli_fail(_("%s: with --each, the name must end in .json"), path);
    }
    if (!cli_open_output(args, &output)) {
        return CLI_FAILED;
    }
    pack run = {args, solver, goal, output.stream, .json = cli_given(args, "json")};
    run.with_stats = cli_given(args, "stats");
    run.prose = !run.json && !cli_given(args, "count");
    cli_input *input = cli_input_open(args, cli_operand(args, 0), true);
    int code = CLI_FAILED;
    bool finished = false;
    if (input) {
        finished = solve_levels(&run, input);
        cli_input_close(input);
        cli_stats_print(&run.stats, args);
        code = cli_par_exit_code(&run.pars, args, worst_code(&run, finished));
        if (run.prose) {
            print_totals(&run);
        }
    }
    return cli_close_output(args, &output, finished, code);
}
