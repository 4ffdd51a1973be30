/* Reads a command's options and operands. */
#ifndef CLI_DISPATCH_OPTIONS_H
#define CLI_DISPATCH_OPTIONS_H

#include "cli/common/command.h"

/* --json, --lang and --help. */
extern const cli_option cli_common_options[];

/* Fills in `args`, whose command is set. It complains and gives false on bad usage. */
bool cli_parse(cli_args *args, const char *path, char **argv);

#endif
