/* From a command line to the command that it names. */
#ifndef CLI_DISPATCH_H
#define CLI_DISPATCH_H

#include "cli/common/command.h"

/* --json, --lang and --help. */
extern const cli_option cli_common_options[];

/* Runs one of the subcommands of `program`, and returns the exit code. */
int cli_dispatch(const cli_command *program, int argc, char **argv);
/* NULL where there is none of that name. */
const cli_command *cli_find_subcommand(const cli_command *parent, const char *name);
/* `path` is the words that lead to the command, such as "lightsout judge test". */
void cli_print_help(const cli_command *command, const char *path);
/* Fills in `args`, whose command is set. It complains and gives false on bad usage. */
bool cli_parse(cli_args *args, const char *path, int argc, char **argv);

#endif
