/* Holds a level's stated par against its result. */
#ifndef CLI_SOLVE_PAR_H
#define CLI_SOLVE_PAR_H

#include "cli/common/report.h"

typedef struct {
    size_t stated;
    size_t wrong;
} cli_pars;

/* Counts the par, and remarks on standard error where the result proves it wrong. */
void cli_check_par(cli_pars *pars, const cli_summary *summary);
/* The exit code after --check-par, for one that was `code` without it. */
int cli_par_exit_code(const cli_pars *pars, const cli_args *args, int code);

#endif
