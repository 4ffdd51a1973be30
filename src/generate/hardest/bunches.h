/* A part's buttons in bunches: those that have one price, and the same count in every quiet
 * pattern. How hard a board is depends only on how many of each bunch have each count. */
#ifndef LO_GENERATE_HARDEST_BUNCHES_H
#define LO_GENERATE_HARDEST_BUNCHES_H

#include "search/span/prices.h"

enum { LO_MOST_BUNCHES = 256, LO_MOST_PATTERNS = 4096 };

/* Some of the quiet patterns, a bit each. */
typedef struct {
    uint64_t words[LO_MOST_PATTERNS / 64];
} lo_pattern_set;

typedef struct {
    size_t number; /* in lo_bunches.bunch_of */
    size_t size;
    uint64_t prices[LO_MAX_STATES];   /* of one button, by its count */
    uint8_t shifts[LO_MOST_PATTERNS]; /* what each quiet pattern adds to the counts */
    lo_pattern_set unmoved;           /* the patterns that add 0 */
} lo_bunch;

typedef struct {
    unsigned states;
    size_t patterns; /* all the quiet patterns, of which the first is 0 */
    size_t count;
    lo_bunch *list;     /* in the order of the search */
    uint32_t *bunch_of; /* by button of the part */
} lo_bunches;

/* Leaves the count at 0 where the part is too big. False when out of memory; release it anyway. */
bool lo_bunches_init(lo_bunches *bunches, const lo_part *part, const lo_prices *prices);
void lo_bunches_release(lo_bunches *bunches);

lo_pattern_set lo_all_patterns(const lo_bunches *bunches);
/* Takes the patterns that move the bunch out of the set. */
void lo_keep_unmoved(const lo_bunches *bunches, const lo_bunch *bunch, lo_pattern_set *set);
bool lo_is_unmoved(const lo_bunches *bunches, const lo_bunch *bunch, const lo_pattern_set *set);
/* The shifts that a subgroup of the patterns gives the bunch are the multiples of this. */
unsigned lo_shift_stride(const lo_bunches *bunches, const lo_bunch *bunch,
                         const lo_pattern_set *subgroup);

#endif
