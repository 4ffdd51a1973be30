/* Two states: tries the last two presses on an information set at one popcount each. Up to 64
 * buttons outside the set are packed into a word. A solution with too many presses among those
 * alone cannot be as cheap as the best, and nearly all have. */
#ifndef LO_SEARCH_DECODING_SIEVE_H
#define LO_SEARCH_DECODING_SIEVE_H

#include "search/search.h"

typedef struct {
    const lo_span *basis;
    uint32_t buttons[64];
    unsigned bits;
    uint64_t *words; /* each generator, followed by its sums with the later ones; or NULL */
} lo_sieve;

/* Whether a sieve would turn nearly everything away, with so many presses on the set. */
bool lo_sieve_pays(const lo_part *part, unsigned presses);
/* False when out of memory. Free `words`. */
bool lo_sieve_init(lo_sieve *sieve, const lo_span *basis);
uint64_t lo_sieve_word(const lo_sieve *sieve, const lo_vector *vector);
uint64_t lo_sieve_generator(const lo_sieve *sieve, size_t j);
/* Offers `from` plus one or two of the generators from `first` on. It has `presses` on the set,
 * none of them on those generators' pivots, and its word is `word`. `spare` is scratch. */
void lo_sift(const lo_sieve *sieve, lo_part *part, const lo_vector *from, uint64_t word,
             size_t presses, size_t first, lo_vector *spare);

#endif
