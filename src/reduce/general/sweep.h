/* Builds a part's dense matrix by running its moves on many symbols at once, one in each lane. */
#ifndef LO_REDUCE_GENERAL_SWEEP_H
#define LO_REDUCE_GENERAL_SWEEP_H

#include "reduce/general/program.h"

/* Fills the zero rows of `matrix`: what each symbol adds to each check. */
lightsout_status lo_sweep(const lo_program *program, lo_plan_part part, lo_control *control,
                          lo_span *matrix);

#endif
