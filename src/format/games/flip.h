/* Flip, from Simon Tatham's Portable Puzzle Collection: game IDs, links and save files. */
#ifndef LO_FORMAT_GAMES_FLIP_H
#define LO_FORMAT_GAMES_FLIP_H

#include "format/text/text.h"

/* Whether the line holds an ID, or starts a save file. */
bool lo_is_flip_line(lo_text line);
bool lo_is_flip_save(lo_text text);
/* Takes `WxH` or `W`, with the letter that may follow. */
bool lo_take_flip_size(lo_text *text, uint64_t *rows, uint64_t *cols);

/* Free the puzzle even after a failure. `description` is `MATRIX,GRID`. */
lightsout_status lo_read_flip_game(uint64_t rows, uint64_t cols, lo_text description,
                                   lightsout_puzzle **puzzle, lightsout_error *error);
lightsout_status lo_read_flip_id(lo_text line, lightsout_puzzle **puzzle, lightsout_error *error);
lightsout_status lo_read_flip_save(lo_text text, lightsout_puzzle **puzzle, lightsout_error *error);

#endif
