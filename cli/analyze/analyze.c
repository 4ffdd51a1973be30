#include "cli/analyze/report.h"

#include "cli/commands.h"
#include "cli/common/input.h"
#include "cli/common/solver.h"
#include "io/shape.h"

#include <stdlib.h>

/* Up to here a board is built even where the options alone describe it. */
enum { MAX_BUILT_CELLS = 1 << 20 };

typedef size_t (*cell_lister)(const lightsout_analysis *, size_t *, size_t);

static bool list_cells(const lightsout_analysis *analysis, cell_lister list,
                       cli_chase_cells *into) {
    into->count = list(analysis, NULL, 0);
    into->cells = calloc(into->count + 1, sizeof *into->cells);
    into->values = calloc(into->count + 1, 1);
    return into->cells && into->values && list(analysis, into->cells, into->count) == into->count;
}

static uint64_t common_period(const lightsout_puzzle *puzzle) {
    int64_t period = 1;
    for (size_t light = 0; light < lightsout_puzzle_lights(puzzle); light++) {
        int64_t states = lightsout_puzzle_trait(puzzle, LIGHTSOUT_LIGHT_STATES, light);
        for (int64_t step = period; period % states != 0;) {
            if (__builtin_add_overflow(period, step, &period)) {
                return 0;
            }
        }
    }
    return (uint64_t)period;
}

static bool describe_puzzle(const lightsout_puzzle *puzzle, cli_analysis *report) {
    report->mixed = io_has_mixed_states(puzzle);
    report->period = report->mixed ? common_period(puzzle) : 0;
    report->restricted =
        lightsout_puzzle_trait(puzzle, LIGHTSOUT_MAX_PRESSES, LIGHTSOUT_EVERY) != -1 ||
        io_has_rule(puzzle);
    report->states = lightsout_puzzle_states(puzzle);
    report->same = lightsout_puzzle_same(puzzle);
    report->has_target = lightsout_puzzle_uses(puzzle, LIGHTSOUT_TARGET);
    report->buttons = lightsout_puzzle_buttons(puzzle);
    if (report->buttons == lightsout_puzzle_lights(puzzle)) {
        report->shape = puzzle;
        report->rows = lightsout_puzzle_rows(puzzle);
        report->cols = lightsout_puzzle_cols(puzzle);
    }
    if (!lightsout_puzzle_uses(puzzle, LIGHTSOUT_HOLES)) {
        return true;
    }
    report->holes = malloc(report->buttons);
    return report->holes &&
           lightsout_puzzle_get(puzzle, LIGHTSOUT_HOLES, 0, report->buttons, report->holes);
}

static int print_report(const cli_args *args, const lightsout_puzzle *puzzle,
                        cli_analysis *report) {
    bool printed =
        (!puzzle || describe_puzzle(puzzle, report)) &&
        list_cells(report->analysis, lightsout_analysis_end_lights, &report->ends) &&
        list_cells(report->analysis, lightsout_analysis_start_buttons, &report->starts) &&
        (cli_given(args, "json") ? cli_print_analysis_json(report) : cli_print_analysis(report));
    free(report->holes);
    free(report->ends.cells);
    free(report->ends.values);
    free(report->starts.cells);
    free(report->starts.values);
    return printed ? CLI_ANSWERED : cli_out_of_memory();
}

/* With no puzzle, `report` holds the size of a plain board. */
static int analyze(const cli_args *args, const lightsout_puzzle *puzzle, cli_analysis *report) {
    lightsout_solver *solver = cli_solver_open(args);
    if (!solver) {
        return CLI_FAILED;
    }
    lightsout_analysis *analysis = NULL;
    lightsout_status status = puzzle ? lightsout_analyze(solver, puzzle, &analysis, args->error)
                                     : lightsout_analyze_plain(solver, report->rows, report->cols,
                                                               &analysis, args->error);
    cli_progress_clear();
    cli_solver_close(solver);
    if (status != LIGHTSOUT_OK) {
        cli_fail_with(NULL, args->error);
        return status == LIGHTSOUT_STOPPED ? CLI_STOPPED : CLI_FAILED;
    }
    report->analysis = analysis;
    int code = print_report(args, puzzle, report);
    lightsout_analysis_free(analysis);
    return code;
}

static int run(const cli_args *args) {
    const char *path = cli_operand(args, 0);
    size_t rows = 0;
    size_t cols = 0;
    if (!path && cli_options_are_plain(args, &rows, &cols) &&
        (uint64_t)rows * cols > MAX_BUILT_CELLS && !cli_board_is_piped(args)) {
        return analyze(args, NULL, &(cli_analysis){.states = 2, .rows = rows, .cols = cols});
    }
    lightsout_puzzle *puzzle = cli_read_puzzle(args, path);
    int code = puzzle ? analyze(args, puzzle, &(cli_analysis){0}) : CLI_FAILED;
    lightsout_puzzle_free(puzzle);
    return code;
}

const cli_command cli_analyze_command = {
    .name = "analyze",
    .usage = "[FILE]",
    .summary = N_("Rank, nullity, solvable boards, quiet patterns and a chase table"),
    .details = N_("Only the puzzle's shape matters, not which lights are on, so --size is enough."),
    .options = {cli_puzzle_options, cli_solver_options},
    .max_operands = 1,
    .run = run,
};
