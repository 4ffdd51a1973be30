/* Plain boards that are solved or verified row by row, without being held in memory. */
#ifndef CLI_STREAM_H
#define CLI_STREAM_H

#include "cli/common/command.h"

/* Each gives false, with the input still to be read, where the job is one for the ordinary path.
 * Otherwise it has done the whole command. */
bool cli_try_streaming(const cli_args *args, lightsout_solver *solver, int *exit_code);
bool cli_try_streaming_verify(const cli_args *args, int *exit_code);

#endif
