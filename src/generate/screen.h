/* What a board of the right par must still pass to be a level. */
#ifndef LO_GENERATE_SCREEN_H
#define LO_GENERATE_SCREEN_H

#include "generate/rules.h"
#include "search/span/keys.h"

/* Starts as {.seen.words = 1}. */
typedef struct {
    bool one_cheapest;
    bool distinct;
    lo_key_set seen; /* hashes of levels. A collision can only lose a level, never repeat one */
} lo_screen;

/* Refuses a puzzle whose ties cannot be told. */
lightsout_status lo_check_ties_known(const lightsout_puzzle *puzzle, lightsout_error *error);
/* Tests the board last laid. `may_repeat` says that the same one may have come before. A call that
 * fails can be made again, to the same effect. */
lightsout_status lo_screen_board(lo_screen *screen, const lo_rules *rules, lo_call *call,
                                 bool may_repeat, bool *passed);

#endif
