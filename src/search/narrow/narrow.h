/* Any states and any nullity: dynamic programming over trees and other narrow wiring. */
#ifndef LO_SEARCH_NARROW_H
#define LO_SEARCH_NARROW_H

#include "search/narrow/wiring.h"
#include "search/run/attempt.h"

typedef struct lo_narrow lo_narrow;

/* Proves the part, or ends as an attempt does. `narrow` is NULL at first, and keeps the progress.
 */
lightsout_status lo_narrow_attempt(lo_part *part, const lo_wiring *wiring, lo_narrow **narrow,
                                   lo_attempt *attempt);
void lo_narrow_free(lo_narrow *narrow);

#endif
