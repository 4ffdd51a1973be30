#include "cli/analyze/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DRAWN_PATTERNS = 24, TITLE_SIZE = 64 };

static void print_terms(const cli_analysis *report) {
    if (report->restricted) {
        puts(_(
            "These figures are for unrestricted play: no limit on presses, and no rule of order."));
    }
    if (report->period > 0) {
        printf(_("Presses are counted modulo %llu, the lights' common period.\n"),
               (unsigned long long)report->period);
    } else if (report->mixed) {
        puts(_("Presses are counted modulo the lights' common period."));
    }
}

static void print_counts(const cli_analysis *report) {
    const lightsout_analysis *analysis = report->analysis;
    if (lightsout_analysis_nullity(analysis) >= 0) {
        printf(_("Rank: %lld\n"), (long long)lightsout_analysis_rank(analysis));
        printf(_("Nullity: %lld\n"), (long long)lightsout_analysis_nullity(analysis));
    }
    printf(_("Solutions of each solvable board: %s\n"), lightsout_analysis_solutions(analysis));
    const char *boards = lightsout_analysis_solvable_boards(analysis);
    const char *one_in = lightsout_analysis_solvable_one_in(analysis);
    if (strcmp(one_in, "1") == 0) {
        printf(_("Solvable boards: all %s\n"), boards);
    } else {
        printf(_("Solvable boards: %s, which is 1 in %s\n"), boards, one_in);
    }
}

static bool draw_patterns(const cli_analysis *report, size_t count) {
    uint8_t *values = calloc(count, report->buttons);
    if (!values) {
        return false;
    }
    cli_panel panels[MAX_DRAWN_PATTERNS];
    char titles[MAX_DRAWN_PATTERNS][TITLE_SIZE];
    /* With prime states, every pattern's order is the number of states. */
    bool titled = lightsout_analysis_nullity(report->analysis) < 0;
    for (size_t i = 0; i < count; i++) {
        uint8_t *counts = values + i * report->buttons;
        unsigned order = lightsout_analysis_quiet_pattern(report->analysis, i, counts);
        snprintf(titles[i], TITLE_SIZE, _("0 to %u times"), order - 1);
        panels[i] = cli_pattern_panel(report);
        panels[i].title = titled ? titles[i] : NULL;
        panels[i].values = counts;
    }
    cli_draw_panels(panels, count);
    if (report->shape) {
        cli_draw_key(report->shape);
    }
    free(values);
    return true;
}

static bool print_quiet_patterns(const cli_analysis *report, bool filed) {
    size_t count = lightsout_analysis_quiet_patterns(report->analysis);
    if (count == 0) {
        bool none = strcmp(lightsout_analysis_solutions(report->analysis), "1") == 0;
        puts(none ? _("There are no quiet patterns.")
                  : _("The quiet patterns are too big to list here; -o FILE writes them."));
        return true;
    }
    if (filed) {
        printf(P_("%zu quiet pattern is in the file.\n", "%zu quiet patterns are in the file.\n",
                  count),
               count);
        return true;
    }
    size_t longest = report->rows > report->cols ? report->rows : report->cols;
    if ((report->rows ? longest : report->buttons) > CLI_MAX_DRAWN_SIDE) {
        puts(_("The quiet patterns are too big to draw; --json lists them."));
        return true;
    }
    puts(report->same ? _("Quiet patterns, which change all lights alike. Add them to one solution "
                          "to get the others:")
                      : _("Quiet patterns, which change nothing. Add them to one solution to get "
                          "the others:"));
    putchar('\n');
    if (!draw_patterns(report, count < MAX_DRAWN_PATTERNS ? count : MAX_DRAWN_PATTERNS)) {
        return false;
    }
    if (count > MAX_DRAWN_PATTERNS) {
        putchar('\n');
        printf(_("These are %d of %zu; --json lists them all.\n"), MAX_DRAWN_PATTERNS, count);
    }
    return true;
}

bool cli_print_analysis(const cli_analysis *report, bool filed) {
    print_terms(report);
    print_counts(report);
    putchar('\n');
    if (!print_quiet_patterns(report, filed)) {
        return false;
    }
    putchar('\n');
    return cli_print_chase_table(report) && cli_print_extremes(report);
}
