/* What tables add to a board: a header row, and a number or a label for each row. */
#ifndef LO_FORMAT_BOARD_LAYOUT_TABLE_H
#define LO_FORMAT_BOARD_LAYOUT_TABLE_H

#include "format/board/layout/block.h"

/* Sets the block's header and index, or fails where either could be cells. */
lightsout_status lo_find_headings(lo_block *block, lightsout_error *error);
/* Fails where what stands beside the rows could be cells, or shows that a row is missing. */
lightsout_status lo_check_margins(lo_block *block, lightsout_error *error);

#endif
