/* The file that -o names, for a command that writes it as it goes. Failures are complained of. */
#ifndef CLI_COMMON_OUTPUT_H
#define CLI_COMMON_OUTPUT_H

#include "cli/common/command.h"
#include "io/file.h"

/* Gives standard output where there is no -o, and NULL on failure. `output` starts zeroed. */
FILE *cli_open_output(const cli_args *args, io_output *output);
/* Puts the file in place if it is `whole`, and else leaves none. Gives `code`, or CLI_FAILED. */
int cli_close_output(const cli_args *args, io_output *output, bool whole, int code);
/* A bad level of a pack still gets its line of JSON, so that line N always answers level N. It goes
 * to `file` unless that is NULL, and with `json` to standard output. */
void cli_mark_failed_level(FILE *file, bool json);

#endif
