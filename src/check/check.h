/* Checks answers against the puzzle as it was given: the public checking calls, on packed
 * vectors. */
#ifndef LO_CHECK_CHECK_H
#define LO_CHECK_CHECK_H

#include "model/puzzle.h"

/* The lights of `board` that are not as the target wants them. */
size_t lo_count_wrong(const lightsout_puzzle *puzzle, const lo_vector *board);

/* The states are not mixed, and limits and a rule play no part. */
lightsout_status lo_check_solution(const lightsout_puzzle *puzzle, const lo_vector *counts,
                                   size_t *wrong, lightsout_error *error);
lightsout_status lo_check_witness(const lightsout_puzzle *puzzle, const lo_vector *weights,
                                  bool *valid, lightsout_error *error);
/* Adds the user's name for a button, if there is one, to a message that gives its number. */
void lo_add_button_name(const lightsout_puzzle *puzzle, size_t button, lightsout_error *error);

#endif
