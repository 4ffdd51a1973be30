#include "cli/stream/board.h"

#include "cli/common/input.h"
#include "cli/stream/spool.h"

#include <string.h>

/* Up to SMALL_LIGHTS, the ordinary path needs only a few megabytes too. */
enum { SMALL_LIGHTS = 1 << 22, MOST_LIGHTS_IN_MEMORY = 1 << 30 };

static bool is_given_as(const cli_args *args, const char *name, const char *value) {
    return cli_given(args, name) && strcmp(cli_value(args, name), value) == 0;
}

static void forget(cli_args *args, const char *name, const char *value) {
    for (size_t i = 0; i < args->option_count; i++) {
        if (strcmp(args->options[i]->name, name) == 0 && is_given_as(args, name, value)) {
            args->values[i] = NULL;
        }
    }
}

static bool options_fit(cli_stream_board *board, const cli_args *args) {
    *board = (cli_stream_board){.error = args->error};
    cli_args others = *args;
    forget(&others, "target", "on");
    forget(&others, "target", "1");
    board->inverted = cli_given(args, "target") && !cli_given(&others, "target");
    /* With no file, a streamed board starts with every light wrong. */
    if (args->operand_count <= args->command->min_operands) {
        forget(&others, "start", board->inverted ? "off" : "on");
    }
    return cli_options_are_plain(&others, &board->rows, &board->cols);
}

/* A --size that disagrees is left for the ordinary reader to complain of. */
static bool open_picture(cli_stream_board *board) {
    if (!io_pbm_rows_open(&board->pbm, board->path) ||
        (board->rows > 0 && (board->rows != board->pbm.rows || board->cols != board->pbm.cols))) {
        return false;
    }
    board->rows = board->pbm.rows;
    board->cols = board->pbm.cols;
    return true;
}

static bool is_large(const cli_stream_board *board) {
    return (uint64_t)board->rows * board->cols > SMALL_LIGHTS;
}

bool cli_stream_board_open(cli_stream_board *board, const cli_args *args, bool spool,
                           int *exit_code) {
    *exit_code = CLI_ANSWERED;
    if (!options_fit(board, args) || (board->rows > 0 && !is_large(board))) {
        return false;
    }
    bool size_may_do = board->rows > 0 && args->operand_count == 0;
    if (size_may_do && !cli_board_is_piped(args)) {
        return true;
    }
    *exit_code = spool || size_may_do ? cli_spool(args, 0) : CLI_ANSWERED;
    board->path = args->operand_count > 0 ? cli_operand(args, 0) : "-";
    if (*exit_code == CLI_ANSWERED && open_picture(board) && is_large(board)) {
        return true;
    }
    cli_stream_board_close(board);
    return false;
}

bool cli_stream_board_of_size(cli_stream_board *board, const cli_args *args) {
    return options_fit(board, args) && is_large(board);
}

void cli_stream_board_close(cli_stream_board *board) {
    io_pbm_rows_close(&board->pbm);
}

bool cli_stream_board_is_giant(const cli_stream_board *board) {
    return (uint64_t)board->rows * board->cols > MOST_LIGHTS_IN_MEMORY;
}

bool cli_stream_board_start(cli_stream_board *board) {
    board->failed =
        board->pbm.picture && io_pbm_rows_start(&board->pbm, board->error) != LIGHTSOUT_OK;
    return !board->failed;
}

bool cli_stream_board_read(cli_stream_board *board, uint8_t *rows, size_t count) {
    size_t bytes = count * ((board->cols + 7) / 8);
    if (!board->pbm.picture) {
        memset(rows, 0xFF, bytes);
        return true;
    }
    board->failed = io_pbm_rows_read(&board->pbm, rows, count, board->error) != LIGHTSOUT_OK;
    if (board->inverted && !board->failed) {
        for (size_t i = 0; i < bytes; i++) {
            rows[i] ^= 0xFF;
        }
    }
    return !board->failed;
}
