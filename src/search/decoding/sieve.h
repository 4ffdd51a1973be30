/* Two states: finds the last two or three presses on an information set by lookup. Up to 64 buttons
 * outside the set are packed into a word, and a solution that can match the best has few presses
 * there. Cut the word into one block more than that, and some block has none. So the sums of the
 * last presses are sorted by each block, and only those that cancel it are tried. */
#ifndef LO_SEARCH_DECODING_SIEVE_H
#define LO_SEARCH_DECODING_SIEVE_H

#include "search/search.h"
#include "simd/scoring/scoring.h"

enum { LO_SIEVE_GENERATORS = 256 };

typedef struct {
    unsigned tail; /* the presses that it looks up, or 0 where a sieve would let too much through */
    unsigned presses;
    unsigned blocks;
    unsigned block_bits;
    size_t sum_count;
    double seconds;

    const lo_span *basis;
    uint32_t buttons[64];
    unsigned bits;
    uint64_t generators[LO_SIEVE_GENERATORS]; /* as words */
    lo_word_sum *sums; /* for each block: by their bits there, and then the latest presses first */
    uint32_t *starts;  /* in `sums`, for each block and each value of it */
} lo_sieve;

/* Fills in the first six fields, for solutions with so many presses on the set. */
void lo_sieve_plan(lo_sieve *sieve, const lo_part *part, unsigned presses);
/* False when out of memory. Release it either way. */
bool lo_sieve_fill(lo_sieve *sieve, const lo_span *basis);
void lo_sieve_release(lo_sieve *sieve);
uint64_t lo_sieve_word(const lo_sieve *sieve, const lo_vector *vector);
/* Offers `from` plus `tail` of the generators from `first` on. It has the other presses on the set,
 * none of them on those generators' pivots, and its word is `word`. `spare` is scratch. */
void lo_sift(const lo_sieve *sieve, lo_part *part, const lo_vector *from, uint64_t word,
             size_t first, lo_vector *spare);

#endif
