/* A lower bound on a grid: the sum of what each class of cells costs at its own best. */
#ifndef LO_SEARCH_DERIVED_RESIDUES_H
#define LO_SEARCH_DERIVED_RESIDUES_H

#include "search/run/attempt.h"

lightsout_status lo_residues_attempt(lo_part *part, lo_attempt *attempt);
void lo_residues_free(void *state);

#endif
