#ifndef LO_NEAREST_H
#define LO_NEAREST_H

#include "reduce/system.h"

/* Alters the unsolvable `change` on as few lights as possible, so that it is solvable. When
 * stopped it still does so, on the fewest found, with `proven` false; it returns LIGHTSOUT_STOPPED
 * only where it has nothing. */
lightsout_status lo_find_nearest(const lightsout_puzzle *puzzle, lo_system *system,
                                 lo_control *control, lo_vector *change, bool *proven);

#endif
