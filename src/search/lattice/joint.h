/* The search where the solutions are known modulo several coprime numbers. */
#ifndef LO_SEARCH_LATTICE_JOINT_H
#define LO_SEARCH_LATTICE_JOINT_H

#include "base/control.h"
#include "model/timings.h"
#include "search/lattice/problem.h"

/* Splits a problem that covers all the buttons into parts, and searches them in turns. A stop is no
 * failure: the problem then has its best, if any, and a true bound. Sets no message. */
lightsout_status lo_search_jointly(lo_lattice_problem *whole, lo_control *control,
                                   lo_timings *timings);

#endif
