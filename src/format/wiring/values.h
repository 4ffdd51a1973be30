/* The start or the target of wiring text: a state for each light, or one for all. */
#ifndef LO_FORMAT_WIRING_VALUES_H
#define LO_FORMAT_WIRING_VALUES_H

#include "format/board/board.h"
#include "format/wiring/dials.h"

/* Whether the body is "on", "all 2" or the like. A bare number is so only in a target. */
bool lo_is_state_for_all(lo_text body, const lo_labels *labels, bool is_target, uint64_t *state);
bool lo_says_same(lo_text body);
/* Reads words, or a row of characters such as 0110, NWES or #..#. A '/' or a line end closes a row.
 * Release the board either way. */
lightsout_status lo_read_values(lo_text body, const lo_labels *labels, const lo_board_rules *rules,
                                lo_board *board, lightsout_error *error);

#endif
