/* Opening data, and giving its puzzles one by one. */
#ifndef LO_FORMAT_READER_READER_H
#define LO_FORMAT_READER_READER_H

#include "format/reader/inputs/boards.h"
#include "format/reader/options/apply.h"
#include "format/reader/options/place.h"

#endif
