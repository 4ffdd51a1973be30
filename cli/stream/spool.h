/* Input that can be read twice, or looked at and then left to another reader. */
#ifndef CLI_STREAM_SPOOL_H
#define CLI_STREAM_SPOOL_H

#include "cli/common/command.h"

/* Where operand `index` (or standard input in its place) is a pipe, copies it to a nameless
 * temporary file, which takes the pipe's place for the rest of the run. Leaves the pipe alone if
 * there is no folder for such a file. Returns CLI_ANSWERED to go on, or the code to exit with. */
int cli_spool(const cli_args *args, size_t index);

#endif
