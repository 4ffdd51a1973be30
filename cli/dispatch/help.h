/* Help, made from the commands' own declarations. */
#ifndef CLI_DISPATCH_HELP_H
#define CLI_DISPATCH_HELP_H

#include "cli/common/command.h"

enum { CLI_HELP_SIZE = 1024 };

/* `path` is the words that lead to the command, such as "lightsout judge test". */
void cli_print_help(const cli_command *command, const char *path);
/* An option's translated help, with the choices or the limit that the library has for it.
 * Returns `help`. */
const char *cli_option_help(const cli_option *option, char help[CLI_HELP_SIZE]);

#endif
