/* The parts of `solve` that a pack and the MPI program use too. */
#ifndef CLI_SOLVE_H
#define CLI_SOLVE_H

#include "cli/common/command.h"

/* --count, -o, --witness and the checkpoint options. */
extern const cli_option cli_result_options[];

/* Complains and gives false where the options contradict one another. */
bool cli_choose_goal(const cli_args *args, lightsout_goal *goal);
/* Writes the files and prints the result. Both return the exit code. */
int cli_deliver(const cli_args *args, const lightsout_puzzle *puzzle,
                const lightsout_result *result, lightsout_goal goal);
int cli_solve_pack(const cli_args *args, lightsout_solver *solver, lightsout_goal goal);

#endif
