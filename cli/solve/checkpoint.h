/* The file that --checkpoint names. */
#ifndef CLI_SOLVE_CHECKPOINT_H
#define CLI_SOLVE_CHECKPOINT_H

#include "cli/common/command.h"

typedef struct {
    const char *path; /* NULL without --checkpoint */
    double interval;
    lightsout_error *error;
    bool failed;
} cli_checkpoint;

/* Resumes from the file where it exists, and has the solver save to it. It complains and gives
 * false on failure, and then the file is untouched. */
bool cli_checkpoint_open(cli_checkpoint *checkpoint, const cli_args *args, lightsout_solver *solver,
                         const lightsout_puzzle *puzzle);
/* A lightsout_checkpoint_fn for a cli_checkpoint. */
bool cli_checkpoint_save(void *checkpoint, const void *data, size_t size);

#endif
