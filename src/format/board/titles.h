/* Telling words from cells and numbers, as every line-based format must. */
#ifndef LO_FORMAT_BOARD_TITLES_H
#define LO_FORMAT_BOARD_TITLES_H

#include "format/text/text.h"

/* Whether a line has three letters in a row, two of them different and not of these classes. */
bool lo_has_word(lo_text line, unsigned symbols);
/* Whether a line is surely no row: it holds a word, or foreign characters and no cell. */
bool lo_is_title(lo_text line);
/* A title that starts with '#' or '//'. It may follow the board too. */
bool lo_is_comment(lo_text line);
/* Whether a line is a row of separate cells with a word in place of some, as in `NaN,1,0`. */
bool lo_is_spoilt_row(lo_text line, size_t cols, uint64_t states);
/* Takes the lines before the first one of cells alone, and returns them. */
lo_text lo_take_titles(lo_text *text);

#endif
