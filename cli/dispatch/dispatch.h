/* From a command line to the command that it names. */
#ifndef CLI_DISPATCH_H
#define CLI_DISPATCH_H

#include "cli/common/command.h"

/* Runs one of the subcommands of `program`, and returns the exit code. */
int cli_dispatch(const cli_command *program, int argc, char **argv);

#endif
