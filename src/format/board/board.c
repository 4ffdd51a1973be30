#include "format/board/board.h"

#include "base/memory.h"

#include <stdio.h>

lightsout_status lo_board_init(lo_board *board, size_t rows, size_t cols, unsigned states,
                               lightsout_error *error) {
    *board = (lo_board){.rows = rows, .cols = cols};
    LO_TRY(lo_check_size(rows, cols, 0, error));
    return lo_vector_init(&board->values, rows * cols, states) ? LIGHTSOUT_OK
                                                               : lo_out_of_memory(error);
}

void lo_suggest_size(lightsout_error *error, size_t rows, size_t cols) {
    char size[48];
    snprintf(size, sizeof size, "%zux%zu", rows, cols);
    lo_suggest(error, "size", size);
}

void lo_board_release(lo_board *board) {
    lo_free(board->name);
    board->name = NULL;
    lo_vector_release(&board->values);
    lo_vector_release(&board->holes);
    lo_vector_release(&board->ignored);
}
