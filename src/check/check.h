/* Checks answers against the puzzle as it was given: the public checking calls, on packed
 * vectors. */
#ifndef LO_CHECK_CHECK_H
#define LO_CHECK_CHECK_H

#include "model/puzzle.h"

lightsout_status lo_check_solution(const lightsout_puzzle *puzzle, const lo_vector *counts,
                                   size_t *wrong, lightsout_error *error);
lightsout_status lo_check_witness(const lightsout_puzzle *puzzle, const lo_vector *weights,
                                  bool *valid, lightsout_error *error);

#endif
