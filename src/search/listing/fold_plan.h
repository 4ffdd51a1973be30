/* How `fold` cuts a part's generators into a head, which units and lanes share out, and a tail. */
#ifndef LO_SEARCH_LISTING_FOLD_PLAN_H
#define LO_SEARCH_LISTING_FOLD_PLAN_H

#include "search/listing/torsion.h"
#include "search/search.h"

typedef struct {
    unsigned lane_bits;
    unsigned lanes;
    /* The tail moves a button among this many counts: the states, or a prime that divides them. */
    unsigned radix;
    lo_span head;
    lo_span tail;
    lo_span digits; /* the tail, in values modulo the radix */
    size_t depth;   /* the last generators, which a transform prices; 0 for none */
    double seconds; /* HUGE_VAL where there are too many solutions */
    lo_torsion torsion;
} lo_fold_plan;

/* Release plan->torsion after a failure too. */
lightsout_status lo_fold_plan_init(lo_fold_plan *plan, const lo_part *part);
double lo_fold_estimate(const lo_part *part);

#endif
