/* Two states: scores all 2^d solutions with a blocked Walsh-Hadamard transform. */
#ifndef LO_SEARCH_LISTING_WALSH_H
#define LO_SEARCH_LISTING_WALSH_H

#include "search/listing/walsh_scan.h"
#include "search/search.h"

/* Rough seconds on one core; HUGE_VAL where the method does not apply. */
double lo_walsh_estimate(const lo_part *part);
/* Sets part->proven, unless it returns LIGHTSOUT_STOPPED or an error, or does not apply. */
lightsout_status lo_walsh_search(lo_part *part);

/* Offers a solution, for any thread. `spare` is a vector of the part's length to work in. */
typedef void (*lo_offer_fn)(void *context, const lo_vector *solution, lo_vector *spare);

/* Passes on each member of `coset` that is as cheap as the part's best. `name` tells the coset
 * from others in a checkpoint. */
lightsout_status lo_walsh_search_coset(lo_part *part, const lo_coset *coset, uint64_t name,
                                       lo_offer_fn offer, void *context);

#endif
