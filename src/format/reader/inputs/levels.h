/* From a level that was found in a pack to a puzzle, with a note on how it was read. */
#ifndef LO_FORMAT_READER_INPUTS_LEVELS_H
#define LO_FORMAT_READER_INPUTS_LEVELS_H

#include "format/reader/options/options.h"

/* The next level of `reader->pack`. */
lo_next_fn lo_next_level;
/* Reads a puzzle in this project's own JSON, and applies the options. */
lightsout_status lo_read_own_json(lightsout_reader *reader, const lo_document *document,
                                  lightsout_puzzle **puzzle);

#endif
