/* Boards that options give, and how a board becomes a start, a target or a mask. */
#ifndef LO_FORMAT_READER_OPTIONS_PLACE_H
#define LO_FORMAT_READER_OPTIONS_PLACE_H

#include "format/reader/options/options.h"

/* Reads the text of an option, or else its `file` (text or PBM). Release the board either way. */
lightsout_status lo_read_option_board(const lo_options *options, lo_text_option option,
                                      const lo_text *file, const lo_board_rules *rules,
                                      lo_board *board, lightsout_error *error);
/* Moves a board into the puzzle, as its start, its target or its locked cells. */
lightsout_status lo_place_board(lo_text_option option, lo_board *board, lightsout_puzzle *puzzle,
                                lightsout_error *error);
/* Reads and places the text of an option, or else its `file`. */
lightsout_status lo_apply_board(lightsout_reader *reader, lo_text_option option,
                                const lo_text *file, lightsout_puzzle *puzzle,
                                lightsout_error *error);

#endif
