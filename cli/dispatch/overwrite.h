/* Keeps any command from writing over a file that it reads. */
#ifndef CLI_DISPATCH_OVERWRITE_H
#define CLI_DISPATCH_OVERWRITE_H

#include "cli/common/command.h"

/* Complains and gives true where an output is one of the inputs, under any name or link. */
bool cli_would_overwrite_input(const cli_args *args);

#endif
