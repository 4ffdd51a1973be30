/* Opening data, and giving its puzzles one by one. */
#ifndef LO_FORMAT_READER_READER_H
#define LO_FORMAT_READER_READER_H

#include "format/reader/apply.h"
#include "format/reader/place.h"

/* The next board of text, PBM or the "board" option; it has no rows where there is none.
 * Release it even after a failure. */
lightsout_status lo_next_start(lightsout_reader *reader, lo_board *board, lightsout_error *error);

#endif
