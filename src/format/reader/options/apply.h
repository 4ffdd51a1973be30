/* The options, applied to one puzzle. */
#ifndef LO_FORMAT_READER_OPTIONS_APPLY_H
#define LO_FORMAT_READER_OPTIONS_APPLY_H

#include "format/reader/options/options.h"

lightsout_status lo_check_given_size(const lo_options *options, size_t rows, size_t cols,
                                     size_t line, lightsout_error *error);
/* Makes the puzzle that starts as `board`, whose contents it takes, or with NULL from the size.
 * Free the puzzle even after a failure. */
lightsout_status lo_make_puzzle(lightsout_reader *reader, lo_board *board,
                                lightsout_puzzle **puzzle, lightsout_error *error);

/* Refuses a second puzzle, at `line`, where `each` is not set. */
lightsout_status lo_several_puzzles(const lightsout_reader *reader, size_t line,
                                    lightsout_error *error);

#endif
