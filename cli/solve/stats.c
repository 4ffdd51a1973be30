#include "cli/solve/stats.h"

#include <stdio.h>
#include <string.h>

void cli_stats_add(cli_stats *stats, const lightsout_result *result) {
    const char *name = NULL;
    double seconds = 0;
    double estimate = 0;
    for (size_t i = 0; (name = lightsout_result_stage(result, i, &seconds, &estimate)); i++) {
        size_t line = 0;
        while (line < stats->count && strcmp(stats->stages[line].name, name) != 0) {
            line++;
        }
        if (line < CLI_MAX_STAGES) {
            stats->count += line == stats->count;
            stats->stages[line].name = name;
            stats->stages[line].seconds += seconds;
            stats->stages[line].estimate += estimate;
        }
    }
}

void cli_stats_print(const cli_stats *stats, const cli_args *args) {
    for (size_t i = 0; cli_given(args, "stats") && i < stats->count; i++) {
        fprintf(stderr, "%-10s %12.6f s", stats->stages[i].name, stats->stages[i].seconds);
        if (stats->stages[i].estimate > 0) {
            fprintf(stderr, _("  (estimate for one core: %.6f s)"), stats->stages[i].estimate);
        }
        fputc('\n', stderr);
    }
}
