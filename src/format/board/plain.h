/* A board from plain text, which holds a size line at most, and then only rows of cells. */
#ifndef LO_FORMAT_BOARD_PLAIN_H
#define LO_FORMAT_BOARD_PLAIN_H

#include "format/board/board.h"

/* Release the board even after a failure. It has its marks even where they leave a doubt. */
lightsout_status lo_read_plain_board(lo_text text, const lo_board_rules *rules, lo_board *board,
                                     lightsout_error *error);

#endif
