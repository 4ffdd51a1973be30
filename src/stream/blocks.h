/* What the streaming calls share: their limits, and reading a board in blocks of rows. */
#ifndef LO_STREAM_BLOCKS_H
#define LO_STREAM_BLOCKS_H

#include "base/control.h"

lightsout_status lo_check_sides(size_t rows, size_t cols, lightsout_error *error);

#endif
