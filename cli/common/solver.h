/* The solver that a command works with: its options, its progress bar, and Ctrl-C. */
#ifndef CLI_COMMON_SOLVER_H
#define CLI_COMMON_SOLVER_H

#include "cli/common/command.h"
#include "cli/common/progress.h"

/* --time-limit, --threads and --cpu. */
extern const cli_option cli_solver_options[];

/* Complains and gives NULL on failure. Until it is closed, Ctrl-C and SIGTERM cancel it. */
lightsout_solver *cli_solver_open(const cli_args *args);
void cli_solver_close(lightsout_solver *solver);
bool cli_interrupted(void);

#endif
