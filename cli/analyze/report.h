/* The outcome of `analyze`, for people or as JSON. */
#ifndef CLI_ANALYZE_REPORT_H
#define CLI_ANALYZE_REPORT_H

#include "cli/common/command.h"

typedef struct {
    size_t count;
    size_t *cells;
    uint8_t *values; /* room for one line of the chase table */
} cli_chase_cells;

typedef struct {
    const lightsout_analysis *analysis;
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

/* Each gives false when out of memory. */
bool cli_print_analysis(const cli_analysis *report);
bool cli_print_chase_table(const cli_analysis *report);
bool cli_print_analysis_json(const cli_analysis *report);

#endif
