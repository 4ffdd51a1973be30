/* The target `same` on lights with different numbers of states. */
#ifndef LO_SOLVE_COMMON_STATE_H
#define LO_SOLVE_COMMON_STATE_H

#include "solve/mixed.h"

lightsout_status lo_solve_for_common_state(lo_call *call, const lightsout_puzzle *puzzle,
                                           lightsout_goal goal, lightsout_result *result);

#endif
