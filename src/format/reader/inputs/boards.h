/* Puzzles that start as a board: text, PBM or the "board" option. */
#ifndef LO_FORMAT_READER_INPUTS_BOARDS_H
#define LO_FORMAT_READER_INPUTS_BOARDS_H

#include "format/reader/state.h"

/* Prepares `reader->whole`, which is board text. */
lightsout_status lo_open_board_text(lightsout_reader *reader, lightsout_error *error);
/* The next board; it has no rows where there is none. Release it even after a failure. */
lightsout_status lo_next_start(lightsout_reader *reader, lo_board *board, lightsout_error *error);
/* The same for the next board of a pack of text, whatever "each" says. A board `like` it, or NULL,
 * gives the size to expect. */
lightsout_status lo_next_block(lightsout_reader *reader, const lo_board *like, lo_board *board,
                               lightsout_error *error);
lo_next_fn lo_next_from_board;

#endif
