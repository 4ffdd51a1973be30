/* Any states: information sets prove a light scramble at any nullity, and bound the rest. */
#ifndef LO_SEARCH_DECODING_INFOSETS_H
#define LO_SEARCH_DECODING_INFOSETS_H

#include "search/run/attempt.h"
#include "search/search.h"

typedef struct lo_infosets lo_infosets;

/* Proves the part, or ends as an attempt does. `sets` is NULL at first, and keeps the progress. */
lightsout_status lo_infosets_attempt(lo_part *part, lo_infosets **sets, lo_attempt *attempt);
void lo_infosets_free(lo_infosets *sets);

#endif
