/* The outcome of `analyze`, for people or as JSON. */
#ifndef CLI_ANALYZE_REPORT_H
#define CLI_ANALYZE_REPORT_H

#include "cli/common/command.h"
#include "cli/common/draw.h"

typedef struct {
    size_t count;
    size_t *cells;
    uint8_t *values; /* room for one line of the chase table */
} cli_chase_cells;

typedef struct {
    lightsout_analysis *analysis;
    lightsout_result *lightest; /* these two are NULL unless they were asked for */
    lightsout_puzzle *hardest;
    uint64_t hardest_bound;
    const lightsout_puzzle *shape; /* where the buttons lie on its lights; else NULL */
    unsigned states;
    bool mixed;
    uint64_t period; /* of mixed states: their least common multiple, or 0 from 2^63 on */
    bool restricted; /* by a limit or a rule, which the figures leave aside */
    bool same;
    bool has_target; /* other than all 0 */
    size_t rows;     /* 0 where the buttons have no layout */
    size_t cols;
    size_t buttons; /* 0 for a board too big to build */
    uint8_t *holes; /* or NULL */
    cli_chase_cells ends;
    cli_chase_cells starts;
} cli_analysis;

/* Where a call gives a bool, false means that memory ran out. */

/* Fills in the fields after `hardest_bound`. With no puzzle, they hold a plain board's size. */
bool cli_describe_analysis(cli_analysis *report, const lightsout_puzzle *puzzle);
void cli_release_analysis(cli_analysis *report);
/* A panel for one count a button, with no values yet. */
cli_panel cli_pattern_panel(const cli_analysis *report);

/* `filed` says that the quiet patterns are in a file, and need no drawing. */
bool cli_print_analysis(const cli_analysis *report, bool filed);
bool cli_print_extremes(const cli_analysis *report);
bool cli_print_chase_table(const cli_analysis *report);
bool cli_write_analysis_json(FILE *stream, const cli_analysis *report, bool with_patterns);
/* One after another: as maps with a blank line between, or as the images of a PBM file. */
bool cli_write_quiet_patterns(FILE *stream, const cli_analysis *report, bool as_pbm);

#endif
