/* Telling a title from a row with a typing mistake. Dropping such a row would change the puzzle. */
#ifndef LO_FORMAT_BOARD_TITLES_H
#define LO_FORMAT_BOARD_TITLES_H

#include "format/text/text.h"

/* Whether a line is surely no row: it holds a word, or foreign characters and no cell. */
bool lo_is_title(lo_text line);
/* A title that starts with '#' or '//'. It may follow the board too. */
bool lo_is_comment(lo_text line);
/* Whether a line is a row of separate cells with a word in place of some, as in `NaN,1,0`. */
bool lo_is_spoilt_row(lo_text line, size_t cols, uint64_t states);
/* Takes the lines before the first one of cells alone, and returns them. */
lo_text lo_take_titles(lo_text *text);
/* Fails for a title that could be a row of the board below it. */
lightsout_status lo_check_titles(lo_text titles, size_t cols, unsigned symbols, unsigned states,
                                 lightsout_error *error);
/* Fails for text that has titles at most. */
lightsout_status lo_no_board(lo_text titles, lightsout_error *error);

#endif
