/* Accounting for the lines outside a block. Dropping a row that has a slip would change the puzzle.
 */
#ifndef LO_FORMAT_BOARD_LAYOUT_STRAYS_H
#define LO_FORMAT_BOARD_LAYOUT_STRAYS_H

#include "format/board/layout/block.h"

/* Whether a line could be a damaged row of the block. One that `touches` it is trusted less. */
bool lo_could_be_row(const lo_block *block, const lo_line *line, bool touches);
/* Fails for a line that cannot be passed over, and adds the others to what the block passes. */
lightsout_status lo_account_for_lines(lo_block *block, lightsout_error *error);
/* Fails for text that has no row, and names what is in the way. */
lightsout_status lo_no_board(lo_text text, const lo_alphabet *alphabet, lightsout_error *error);

#endif
