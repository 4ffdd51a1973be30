#ifndef CLI_DISPATCH_COMPLETE_H
#define CLI_DISPATCH_COMPLETE_H

#include "cli/common/command.h"

/* For the shells' completion scripts: prints what may follow `words`, one a line. The last word is
 * the one being typed. Nothing printed means that a file name goes there. */
void cli_complete(const cli_command *program, char *const *words, size_t count);

#endif
