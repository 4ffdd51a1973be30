/* The chase table, with instructions that a player can follow from paper. */
#include "cli/analyze/report.h"

#include <stdio.h>
#include <stdlib.h>

enum { GUTTER = 4 };

static const char *why_none(lightsout_chase kind) {
    switch (kind) {
    case LIGHTSOUT_CHASE_NO_GRID:
        return _("There is no chase table: chasing needs a grid with one pattern for all cells.");
    case LIGHTSOUT_CHASE_NO_ORDER:
        return _("There is no chase table: with this pattern and board, no order of presses leaves "
                 "the earlier lights alone.");
    case LIGHTSOUT_CHASE_SAME:
        return _("There is no chase table: chasing needs a fixed target, such as --target off.");
    case LIGHTSOUT_CHASE_TOO_BIG:
        return _("The chase table is left out: it is too big to print.");
    case LIGHTSOUT_CHASE_MECHANISM:
        return _("There is no chase table: it is made only for one layer of square cells with "
                 "equal states, steps of 1, and no limit or rule.");
    default:
        return NULL;
    }
}

static bool is_whole_row(const cli_analysis *report, const cli_chase_cells *list, size_t row) {
    return list->count == report->cols && list->cells[0] == row * report->cols &&
           list->cells[list->count - 1] == list->cells[0] + report->cols - 1;
}

static bool draw_cells(const cli_analysis *report) {
    const cli_chase_cells *lists[] = {&report->ends, &report->starts};
    const char *titles[] = {_("End lights"), _("Start buttons")};
    uint8_t *marks = calloc(2, report->buttons);
    if (!marks) {
        return false;
    }
    cli_panel panels[2];
    for (size_t i = 0; i < 2; i++) {
        uint8_t *values = marks + i * report->buttons;
        for (size_t j = 0; j < lists[i]->count; j++) {
            values[lists[i]->cells[j]] = 1;
        }
        panels[i] = (cli_panel){.title = titles[i],
                                .style = CLI_MARKS,
                                .states = 2,
                                .rows = report->rows,
                                .cols = report->cols,
                                .values = values,
                                .holes = report->holes,
                                .puzzle = report->shape};
    }
    putchar('\n');
    cli_draw_panels(panels, 2);
    putchar('\n');
    free(marks);
    return true;
}

static void list_cells(const cli_analysis *report, const char *title, const cli_chase_cells *list) {
    fputs(title, stdout);
    for (size_t i = 0; i < list->count; i++) {
        printf(" (%zu,%zu)", list->cells[i] / report->cols + 1, list->cells[i] % report->cols + 1);
    }
    putchar('\n');
}

static bool print_cells(const cli_analysis *report) {
    if (is_whole_row(report, &report->ends, report->rows - 1) &&
        is_whole_row(report, &report->starts, 0)) {
        puts(_("The end lights are the bottom row, and the start buttons are the top row."));
        return true;
    }
    puts(_("These are the end lights and the start buttons, each taken in reading order:"));
    if (report->rows <= CLI_MAX_DRAWN_SIDE && report->cols <= CLI_MAX_DRAWN_SIDE) {
        return draw_cells(report);
    }
    list_cells(report, _("End lights, as (row,column):"), &report->ends);
    list_cells(report, _("Start buttons, as (row,column):"), &report->starts);
    return true;
}

static void print_first_step(const cli_analysis *report) {
    int down = 0;
    int right = 0;
    lightsout_analysis_chase_step(report->analysis, &down, &right);
    puts(
        _("1. Chase: take the other lights in reading order, and put each right with one button:"));
    if (down == 1 && right == 0) {
        puts(_("   the one below it."));
    } else if (down == 0 && right == 1) {
        puts(_("   the one to its right."));
    } else if (down == 1 && right == 1) {
        puts(_("   the one below it and to the right."));
    } else if (down == 0 && right == 0) {
        puts(_("   its own."));
    } else {
        printf(_("   the one at its row %+d and its column %+d.\n"), down, right);
    }
}

static void print_later_steps(const cli_analysis *report) {
    if (lightsout_analysis_chase(report->analysis) == LIGHTSOUT_CHASE_COMPLETE) {
        puts(_("2. Find the end lights in the table, and press the start buttons as it says."));
        puts(_("3. Chase again. If the end lights were wrong and not in the table, there is no "
               "solution."));
    } else {
        puts(_("2. Find the first wrong end light, and the line whose leading zeros stop at that "
               "light."));
        puts(_("3. Press the start buttons as it says, chase again, and go back to step 2."));
        puts(_("   If there is no such line, or repeating it never puts that light right, there is "
               "no solution."));
    }
    if (report->has_target) {
        printf(_("The table shows each end light as its state minus its target, modulo %u.\n"),
               report->states);
    }
}

/* Up to 10 states the digits run together. Past that, each value has a space before it. */
static int value_width(const cli_analysis *report) {
    return report->states <= 10 ? 1 : 3 + (report->states > 100);
}

static void print_values(const cli_analysis *report, const cli_chase_cells *list) {
    for (size_t i = 0; i < list->count; i++) {
        printf("%*u", value_width(report), list->values[i]);
    }
}

static bool read_line(const cli_analysis *report, size_t line) {
    return lightsout_analysis_chase_line(report->analysis, line, report->ends.values,
                                         report->starts.values);
}

static void print_lines(const cli_analysis *report) {
    const char *title = _("End lights");
    size_t width = report->ends.count * (size_t)value_width(report);
    size_t widest = width > i18n_width(title) ? width : i18n_width(title);
    printf("\n%s%*s%s\n", title, (int)(widest - i18n_width(title) + GUTTER), "", _("Presses"));
    for (size_t line = 0; read_line(report, line); line++) {
        print_values(report, &report->ends);
        printf("%*s", (int)(widest - width + GUTTER), "");
        print_values(report, &report->starts);
        putchar('\n');
    }
}

bool cli_print_chase_table(const cli_analysis *report) {
    const char *reason = why_none(lightsout_analysis_chase(report->analysis));
    if (reason) {
        puts(reason);
        return true;
    }
    puts(_("Chase table"));
    if (!print_cells(report)) {
        return false;
    }
    print_first_step(report);
    if (!read_line(report, 0)) {
        puts(_("2. That solves the board. If an end light is still wrong, there is no solution."));
        return true;
    }
    print_later_steps(report);
    print_lines(report);
    return true;
}
