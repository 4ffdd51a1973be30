/* The hardest board of one part of a puzzle, by an exact search. */
#ifndef LO_GENERATE_HARDEST_DESCENT_H
#define LO_GENERATE_HARDEST_DESCENT_H

#include "search/span/prices.h"

typedef struct {
    uint64_t reached; /* the cheapest solution of some board costs this much */
    uint64_t bound;   /* and that of none costs more */
} lo_hardness;

/* Leaves in part->offset some solution of the hardest board found. `hardness` is true after a stop
 * too. Gives LIGHTSOUT_ERROR_LIMIT, with no message, where the part is too big. */
lightsout_status lo_harden_part(lo_part *part, const lo_prices *prices, lo_control *control,
                                lo_hardness *hardness);

#endif
