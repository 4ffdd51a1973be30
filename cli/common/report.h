/* A result in brief: as a sentence, a bare count or JSON, and as an exit code. */
#ifndef CLI_COMMON_REPORT_H
#define CLI_COMMON_REPORT_H

#include "cli/common/command.h"

#include <stdio.h>

typedef struct {
    const lightsout_puzzle *puzzle; /* NULL for a streamed board */
    const lightsout_result *result;
    lightsout_outcome outcome;
    lightsout_goal goal;
    uint64_t presses;
    uint64_t cost;
    uint64_t lower_bound;
    size_t wrong;
    size_t rows; /* 0 where the puzzle has no layout */
    size_t cols;
    bool weighted;    /* some press costs more than 1 */
    const char *name; /* or NULL */
    size_t level;     /* in a pack, from 1; else 0 */
} cli_summary;

cli_summary cli_summarize(const lightsout_puzzle *puzzle, const lightsout_result *result,
                          lightsout_goal goal);
int cli_summary_exit_code(const cli_summary *summary);
/* The result as one line of JSON, as lightsout_result_write_json gives it. Write errors stay on the
 * stream. */
void cli_write_json(FILE *stream, const cli_summary *summary, bool with_list, const char *more);
/* Prints one line in the form that --json and --count ask for, and returns the exit code. */
int cli_print_summary(const cli_args *args, const cli_summary *summary);

#endif
