/* A board that is worth streaming: large, plain, and given as a PBM or by its size alone. */
#ifndef CLI_STREAM_BOARD_H
#define CLI_STREAM_BOARD_H

#include "cli/common/command.h"
#include "io/pbm_rows.h"

typedef struct {
    size_t rows;
    size_t cols;
    const char *path;
    io_pbm_rows pbm; /* not open where --size alone gives the board */
    bool inverted;   /* the target is all on */
    bool failed;     /* a reading did */
    lightsout_error *error;
} cli_stream_board;

/* False where the first operand is no such board. `*exit_code` is then CLI_ANSWERED unless the
 * command must end with it. A pipe is looked into only with `spool`. */
bool cli_stream_board_open(cli_stream_board *board, const cli_args *args, bool spool,
                           int *exit_code);
/* The same for a board that only --size can give. */
bool cli_stream_board_of_size(cli_stream_board *board, const cli_args *args);
void cli_stream_board_close(cli_stream_board *board);
/* Whether the board has more lights than a puzzle in memory may. */
bool cli_stream_board_is_giant(const cli_stream_board *board);
/* Rows hold the lights that must change. Start before each reading. */
bool cli_stream_board_start(cli_stream_board *board);
bool cli_stream_board_read(cli_stream_board *board, uint8_t *rows, size_t count);

#endif
