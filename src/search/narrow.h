/* Any states and any nullity: dynamic programming over trees and other narrow wiring. */
#ifndef LO_SEARCH_NARROW_H
#define LO_SEARCH_NARROW_H

#include "search/attempt.h"
#include "search/wiring.h"

/* Proves the part, or ends as an attempt does. */
lightsout_status lo_narrow_attempt(lo_part *part, const lo_wiring *wiring, lo_attempt *attempt);

#endif
