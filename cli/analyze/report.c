#include "cli/analyze/report.h"

#include "io/shape.h"

#include <stdlib.h>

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

bool cli_describe_analysis(cli_analysis *report, const lightsout_puzzle *puzzle) {
    return (!puzzle || describe_puzzle(puzzle, report)) &&
           list_cells(report->analysis, lightsout_analysis_end_lights, &report->ends) &&
           list_cells(report->analysis, lightsout_analysis_start_buttons, &report->starts);
}

void cli_release_analysis(cli_analysis *report) {
    lightsout_analysis_free(report->analysis);
    lightsout_result_free(report->lightest);
    lightsout_puzzle_free(report->hardest);
    free(report->holes);
    free(report->ends.cells);
    free(report->ends.values);
    free(report->starts.cells);
    free(report->starts.values);
}

cli_panel cli_pattern_panel(const cli_analysis *report) {
    return (cli_panel){.style = CLI_MARKS,
                       .states = report->mixed ? (unsigned)report->period : report->states,
                       .rows = report->rows ? report->rows : 1,
                       .cols = report->rows ? report->cols : report->buttons,
                       .holes = report->holes,
                       .puzzle = report->shape};
}
