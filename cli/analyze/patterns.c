/* Quiet patterns in the forms that `solve -o` gives a map of presses. */
#include "cli/analyze/report.h"

#include <stdlib.h>

static void write_pbm_row(FILE *stream, const uint8_t *counts, size_t cols) {
    for (size_t first = 0; first < cols; first += 8) {
        unsigned byte = 0;
        for (size_t col = first; col < first + 8; col++) {
            byte = byte << 1 | (col < cols ? counts[col] : 0);
        }
        fputc((int)byte, stream);
    }
}

static void write_text_row(FILE *stream, const cli_panel *panel, size_t first) {
    for (size_t cell = first; cell < first + panel->cols; cell++) {
        if (panel->states > 10 && cell > first) {
            fputc(' ', stream);
        }
        if (panel->holes && panel->holes[cell]) {
            fputc('_', stream);
        } else if (panel->values[cell] > 9) {
            fprintf(stream, "%d", panel->values[cell]);
        } else {
            fputc('0' + panel->values[cell], stream);
        }
    }
    fputc('\n', stream);
}

bool cli_write_quiet_patterns(FILE *stream, const cli_analysis *report, bool as_pbm) {
    cli_panel panel = cli_pattern_panel(report);
    uint8_t *counts = malloc(report->buttons + 1);
    if (!counts) {
        return false;
    }
    panel.values = counts;
    for (size_t i = 0; lightsout_analysis_quiet_pattern(report->analysis, i, counts); i++) {
        if (as_pbm) {
            fprintf(stream, "P4\n%zu %zu\n", panel.cols, panel.rows);
        } else if (i > 0 && panel.rows > 1) {
            fputc('\n', stream);
        }
        for (size_t first = 0; first < report->buttons; first += panel.cols) {
            as_pbm ? write_pbm_row(stream, counts + first, panel.cols)
                   : write_text_row(stream, &panel, first);
        }
    }
    free(counts);
    return true;
}
