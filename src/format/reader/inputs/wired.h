/* Wiring from what a player has: their own words, pictures of what each button changes, or the
 * board after each press. */
#ifndef LO_FORMAT_READER_INPUTS_WIRED_H
#define LO_FORMAT_READER_INPUTS_WIRED_H

#include "format/reader/state.h"

lo_recognise_fn lo_holds_wiring;
lo_next_fn lo_next_wiring, lo_next_from_blocks;

#endif
