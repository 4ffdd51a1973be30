#ifndef LO_GENERATE_CEILING_H
#define LO_GENERATE_CEILING_H

#include "generate/rules.h"

/* A cost that no board's cheapest solution exceeds. Where solutions are unique, one reaches it. */
lightsout_status lo_par_ceiling(const lo_rules *rules, lo_call *call, uint64_t *ceiling);

#endif
