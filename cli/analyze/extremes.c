/* The lightest quiet pattern and the hardest board, for people. */
#include "cli/analyze/report.h"

#include <stdio.h>
#include <stdlib.h>

static bool fits(const cli_panel *panel) {
    if (panel->rows > CLI_MAX_DRAWN_SIDE || panel->cols > CLI_MAX_DRAWN_SIDE) {
        puts(_("It is too big to draw; --json lists it."));
        return false;
    }
    putchar('\n');
    return true;
}

static bool draw_lightest(const cli_analysis *report) {
    cli_panel panel = cli_pattern_panel(report);
    if (!fits(&panel)) {
        return true;
    }
    int64_t *counts = calloc(report->buttons, sizeof *counts);
    if (!counts) {
        return false;
    }
    lightsout_result_list(report->lightest, LIGHTSOUT_COUNTS, 0, report->buttons, counts);
    panel.numbers = counts;
    cli_draw_panels(&panel, 1);
    free(counts);
    return true;
}

static bool print_lightest(const cli_analysis *report) {
    lightsout_outcome outcome = lightsout_result_outcome(report->lightest);
    unsigned long long cost = lightsout_result_cost(report->lightest);
    putchar('\n');
    if (outcome == LIGHTSOUT_IMPOSSIBLE || outcome == LIGHTSOUT_UNKNOWN) {
        puts(outcome == LIGHTSOUT_IMPOSSIBLE
                 ? _("Lightest quiet pattern: none")
                 : _("Lightest quiet pattern: the search was stopped before it found one"));
        return true;
    }
    if (outcome == LIGHTSOUT_OPTIMAL) {
        printf(_("Lightest quiet pattern: %llu, proven\n"), cost);
    } else {
        printf(_("Lightest quiet pattern found: %llu. Not proven; none is below %llu.\n"), cost,
               (unsigned long long)lightsout_result_lower_bound(report->lightest));
    }
    return draw_lightest(report);
}

static bool draw_hardest(const cli_analysis *report) {
    const lightsout_puzzle *board = report->hardest;
    size_t lights = lightsout_puzzle_lights(board);
    size_t rows = lightsout_puzzle_rows(board) ? lightsout_puzzle_rows(board) : 1;
    cli_panel panel = {.style = CLI_LIGHTS,
                       .states = report->states,
                       .rows = rows,
                       .cols = lights / rows,
                       .holes = report->holes,
                       .puzzle = board};
    if (!fits(&panel)) {
        return true;
    }
    uint8_t *states = malloc(lights);
    if (!states) {
        return false;
    }
    lightsout_puzzle_get(board, LIGHTSOUT_START, 0, lights, states);
    panel.values = states;
    cli_draw_panels(&panel, 1);
    free(states);
    return true;
}

static bool print_hardest(const cli_analysis *report) {
    unsigned long long par = (unsigned long long)lightsout_puzzle_par(report->hardest);
    unsigned long long bound = report->hardest_bound;
    putchar('\n');
    if (par == bound) {
        printf(_("Hardest board: par %llu, proven\n"), par);
    } else if (bound == UINT64_MAX) {
        printf(_("Hardest board found: par %llu. Not proven, and no bound is known.\n"), par);
    } else {
        printf(_("Hardest board found: par %llu. Not proven; none is above %llu.\n"), par, bound);
    }
    return draw_hardest(report);
}

bool cli_print_extremes(const cli_analysis *report) {
    return (!report->lightest || print_lightest(report)) &&
           (!report->hardest || print_hardest(report));
}
