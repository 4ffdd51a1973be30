/* Opening data, and giving its puzzles one by one. */
#ifndef LO_FORMAT_READER_READER_H
#define LO_FORMAT_READER_READER_H

#include "format/reader/apply.h"
#include "format/reader/boards.h"
#include "format/reader/place.h"

lo_next_fn lo_next_png;
/* Refuses a second puzzle, at `line`, where `each` is not set. */
lightsout_status lo_several_puzzles(const lightsout_reader *reader, size_t line,
                                    lightsout_error *error);

#endif
