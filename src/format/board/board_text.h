/* One board from text as people bring it. The text loses its markup; the block of rows is found;
 * all else is accounted for; and the rows are transcribed to plain text, which is read strictly. */
#ifndef LO_FORMAT_BOARD_BOARD_TEXT_H
#define LO_FORMAT_BOARD_BOARD_TEXT_H

#include "format/board/alphabet.h"

/* lo_strip_markup, sparing the symbols that the rules make cells. */
lightsout_status lo_strip_board_markup(lo_text *text, const lo_board_rules *rules, char **storage,
                                       bool *dropped, lightsout_error *error);
/* As lo_read_board_text, for a board of a pack that has no markup left. It gets its name and par.
 */
lightsout_status lo_read_level(lo_text text, const lo_alphabet *alphabet,
                               const lo_board_rules *rules, lo_board *board,
                               lightsout_error *error);

#endif
