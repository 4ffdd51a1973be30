/* What the steps of the quarters method share.
 *
 * A solution's leader is its choice in its highest-scoring class, the first such class if several
 * tie. Its runner-up is its choice in the next. If the solution scores T or more, then its leader's
 * score a is at least T / 4, and its runner-up's score b at least (T - a) / 3. */
#ifndef LO_SEARCH_QUARTERS_STATE_H
#define LO_SEARCH_QUARTERS_STATE_H

#include "search/quarters/filter.h"

typedef struct {
    lo_part *part;
    lo_classes *classes;
    lo_symmetry symmetry;
    lo_join join;
    lo_list lists[LO_CLASSES];
    lo_filters filters[LO_CLASSES];
    uint64_t lists_name; /* tells these lists from others in a checkpoint */
    /* Every solution led by a choice with this score or more has been dealt with. */
    int64_t fibres_done[LO_CLASSES];
} lo_quarters;

/* Solutions below this score are left for a later pass, or cannot be the best. */
static inline int64_t lo_needed_score(const lo_quarters *quarters, int64_t target) {
    int64_t best = lo_best_score(quarters->classes);
    return best > target ? best : target;
}

/* Between them, these two offer every solution with the needed score. The first takes those whose
 * leader and runner-up are both listed; the second takes all whose leader may lack either. */
lightsout_status lo_pair_leaders(const lo_quarters *quarters, int64_t target);
lightsout_status lo_search_fibres(lo_quarters *quarters, int64_t target);
/* Whether lo_search_fibres has more to do than making the lists again would be. */
bool lo_fibres_are_many(const lo_quarters *quarters, int64_t target);

#endif
