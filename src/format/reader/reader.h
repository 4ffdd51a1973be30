/* Opening data, and giving its puzzles one by one. */
#ifndef LO_FORMAT_READER_READER_H
#define LO_FORMAT_READER_READER_H

#include "format/reader/apply.h"
#include "format/reader/boards.h"
#include "format/reader/place.h"

#endif
