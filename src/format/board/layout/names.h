/* What the text around a board says of it: its name and its par. */
#ifndef LO_FORMAT_BOARD_LAYOUT_NAMES_H
#define LO_FORMAT_BOARD_LAYOUT_NAMES_H

#include "format/board/layout/block.h"

/* Whether a line states a par and nothing else. */
bool lo_is_par_line(const lo_alphabet *alphabet, lo_text line);
/* Gives the board the name and the par that the block's text states. Text that is used so is no
 * longer passed over. */
lightsout_status lo_take_name(lo_block *block, lo_board *board, lightsout_error *error);

#endif
