/* The files that -o and --witness name. Each call complains and gives false on failure. */
#ifndef CLI_SOLVE_FILES_H
#define CLI_SOLVE_FILES_H

#include "cli/common/report.h"
#include "io/map.h"

/* Before the search, so that hours of work do not end in a mistyped name. */
bool cli_check_result_files(const cli_args *args, const lightsout_puzzle *puzzle);
bool cli_write_result_files(const cli_args *args, const cli_summary *summary, const io_map *map);

#endif
