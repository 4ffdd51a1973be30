#include "search/decoding/sieve.h"

#include "base/memory.h"
#include "search/span/prices.h"

enum { MAX_GENERATORS = 256 };

bool lo_sieve_pays(const lo_part *part, unsigned presses) {
    size_t bits = lo_min(part->length - part->kernel.count, 64);
    return part->offset.states == 2 && presses >= 3 && part->kernel.count <= MAX_GENERATORS &&
           lo_part_best_cost(part) <= presses + bits / 3;
}

static size_t place_of(const lo_sieve *sieve, size_t j) {
    return j * (2 * sieve->basis->count + 1 - j) / 2;
}

uint64_t lo_sieve_word(const lo_sieve *sieve, const lo_vector *vector) {
    uint64_t word = 0;
    for (unsigned bit = 0; bit < sieve->bits; bit++) {
        word |= (uint64_t)lo_bit(vector->words, sieve->buttons[bit]) << bit;
    }
    return word;
}

uint64_t lo_sieve_generator(const lo_sieve *sieve, size_t j) {
    return sieve->words[place_of(sieve, j)];
}

static bool is_pivot(const lo_span *basis, size_t button) {
    size_t j = 0;
    while (j < basis->count && basis->pivots[j] != button) {
        j++;
    }
    return j < basis->count;
}

bool lo_sieve_init(lo_sieve *sieve, const lo_span *basis) {
    *sieve = (lo_sieve){.basis = basis};
    for (uint32_t button = 0; button < basis->generators[0].length && sieve->bits < 64; button++) {
        sieve->buttons[sieve->bits] = button;
        sieve->bits += !is_pivot(basis, button);
    }
    sieve->words = lo_alloc(place_of(sieve, basis->count), sizeof *sieve->words);
    for (size_t j = basis->count; sieve->words && j-- > 0;) {
        uint64_t *sums = sieve->words + place_of(sieve, j);
        sums[0] = lo_sieve_word(sieve, &basis->generators[j]);
        for (size_t later = j + 1; later < basis->count; later++) {
            sums[later - j] = sums[0] ^ lo_sieve_generator(sieve, later);
        }
    }
    return sieve->words != NULL;
}

void lo_sift(const lo_sieve *sieve, lo_part *part, const lo_vector *from, uint64_t word,
             size_t presses, size_t first, lo_vector *spare) {
    const lo_scoring *kernels = lo_scoring_for(part->search->control->settings->cpu);
    const lo_span *basis = sieve->basis;
    size_t end = place_of(sieve, basis->count);
    for (size_t at = place_of(sieve, first), j = first; lo_part_best_cost(part) > presses; at++) {
        /* No press costs less than 1, and there is at least one more on the set. */
        at = kernels->next_near(sieve->words, at, end, word, lo_part_best_cost(part) - presses - 1);
        if (at == end) {
            return;
        }
        while (place_of(sieve, j + 1) <= at) {
            j++;
        }
        lo_vector_assign(spare, from);
        lo_vector_add(spare, &basis->generators[j], 1);
        lo_vector_add(spare, &basis->generators[j + at - place_of(sieve, j)],
                      at > place_of(sieve, j));
        lo_part_offer(part, spare);
    }
}
