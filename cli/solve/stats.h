/* --stats: where the time went, over one result or a pack of them. */
#ifndef CLI_SOLVE_STATS_H
#define CLI_SOLVE_STATS_H

#include "cli/common/command.h"

enum { CLI_MAX_STAGES = 32 };

typedef struct {
    size_t count;
    struct {
        const char *name;
        double seconds;
        double estimate;
    } stages[CLI_MAX_STAGES];
} cli_stats;

void cli_stats_add(cli_stats *stats, const lightsout_result *result);
/* On standard error, and only under --stats. */
void cli_stats_print(const cli_stats *stats, const cli_args *args);

#endif
