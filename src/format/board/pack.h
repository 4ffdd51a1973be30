/* Many boards in one text, with blank lines between them. */
#ifndef LO_FORMAT_BOARD_PACK_H
#define LO_FORMAT_BOARD_PACK_H

#include "format/board/board.h"

/* How many blank lines stand between every two rows, and so do not separate boards: 0 in most
 * packs. `rows` is the expected height, or 0. */
size_t lo_row_spacing(lo_text text, size_t rows);
/* Takes the text of the next board, with its titles. False at the end. */
bool lo_next_board(lo_text *text, size_t row_spacing, unsigned states, lo_text *board);
/* The marks of all the boards that can be read. */
unsigned lo_pack_marks(lo_text text, size_t row_spacing, const lo_board_rules *rules);

#endif
