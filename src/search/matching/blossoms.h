/* The lightest perfect matching of a dense graph. */
#ifndef LO_SEARCH_MATCHING_BLOSSOMS_H
#define LO_SEARCH_MATCHING_BLOSSOMS_H

#include "search/run/attempt.h"

/* The lightest matching, and each edge, must weigh less than 2^LO_WEIGHT_BITS. */
enum { LO_WEIGHT_BITS = 58 };
#define LO_NO_EDGE INT64_MAX

/* `weights` is a symmetric table, `count` by `count`, of a graph that has a perfect matching. Gives
 * each vertex its partner, unless the attempt ends first. */
lightsout_status lo_lightest_matching(const int64_t *weights, uint32_t count, lo_attempt *attempt,
                                      uint32_t *partners);

#endif
