#include "search/decoding/sieve.h"

#include "base/memory.h"

enum { MOST_FOR_THREE = 100, MOST_BLOCK_BITS = 12 };

/* One more than the presses that a solution may have outside the set. None costs less than 1. */
static uint64_t room_outside(const lo_part *part, unsigned presses) {
    uint64_t too_dear = lo_part_too_dear(part);
    return too_dear > presses ? too_dear - presses : 0;
}

static double subsets(size_t count, unsigned size) {
    double ways = 1;
    for (unsigned taken = 0; taken < size; taken++) {
        ways = ways * (double)(count - taken) / (taken + 1);
    }
    return ways;
}

static void consider(lo_sieve *sieve, size_t count, unsigned tail, unsigned blocks, unsigned bits) {
    double sifts = subsets(count, sieve->presses - tail);
    double sums = subsets(count, tail);
    double tries = subsets(count, sieve->presses) / (1U << bits);
    double seconds = sifts * 40e-9 + blocks * (tries * 1e-9 + sifts * 10e-9 + sums * 20e-9);
    if (!sieve->tail || seconds < sieve->seconds) {
        sieve->tail = tail;
        sieve->blocks = blocks;
        sieve->block_bits = bits;
        sieve->sum_count = (size_t)(sums + 1);
        sieve->seconds = seconds;
    }
}

void lo_sieve_plan(lo_sieve *sieve, const lo_part *part, unsigned presses) {
    size_t count = part->kernel.count;
    size_t bits = lo_min(part->length - count, 64);
    uint64_t room = room_outside(part, presses);
    *sieve = (lo_sieve){.presses = presses};
    if (part->offset.states != 2 || presses < 3 || count < presses || count > LO_SIEVE_GENERATORS ||
        room > bits / 3 + 1) {
        return;
    }
    /* Tests reach the largest tables on small puzzles. */
    bool largest = part->search->control->settings->tuning.list_limit > 0;
    for (unsigned tail = 2; tail <= (presses >= 5 && count <= MOST_FOR_THREE ? 3U : 2U); tail++) {
        consider(sieve, count, tail, 1, 0);
        if (room > 0) {
            sieve->tail = largest ? 0 : sieve->tail;
            consider(sieve, count, tail, (unsigned)room,
                     (unsigned)lo_min(bits / (size_t)room, MOST_BLOCK_BITS));
        }
    }
}

uint64_t lo_sieve_word(const lo_sieve *sieve, const lo_vector *vector) {
    uint64_t word = 0;
    for (unsigned bit = 0; bit < sieve->bits; bit++) {
        word |= (uint64_t)lo_bit(vector->words, sieve->buttons[bit]) << bit;
    }
    return word;
}

static bool is_pivot(const lo_span *basis, size_t button) {
    size_t j = 0;
    while (j < basis->count && basis->pivots[j] != button) {
        j++;
    }
    return j < basis->count;
}

static size_t bucket_of(const lo_sieve *sieve, unsigned block, uint64_t word) {
    size_t value = (size_t)(word >> block * sieve->block_bits) & ((1U << sieve->block_bits) - 1);
    return ((size_t)block << sieve->block_bits) + value;
}

/* Counts each bucket's sums in `starts`, or with `filling` puts them in from its end back. */
static void visit_sums(lo_sieve *sieve, unsigned block, bool filling) {
    size_t count = sieve->basis->count;
    const uint64_t *words = sieve->generators;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count; j++) {
            for (size_t k = j + 1; k < (sieve->tail == 3 ? count : j + 2); k++) {
                lo_word_sum sum = {words[i] ^ words[j] ^ (sieve->tail == 3 ? words[k] : 0),
                                   {(uint8_t)i, (uint8_t)j, (uint8_t)k}};
                uint32_t *start = &sieve->starts[bucket_of(sieve, block, sum.word)];
                if (filling) {
                    sieve->sums[--*start] = sum;
                } else {
                    ++*start;
                }
            }
        }
    }
}

bool lo_sieve_fill(lo_sieve *sieve, const lo_span *basis) {
    sieve->basis = basis;
    for (uint32_t button = 0; button < basis->generators[0].length && sieve->bits < 64; button++) {
        sieve->buttons[sieve->bits] = button;
        sieve->bits += !is_pivot(basis, button);
    }
    for (size_t j = 0; j < basis->count; j++) {
        sieve->generators[j] = lo_sieve_word(sieve, &basis->generators[j]);
    }
    size_t buckets = (size_t)sieve->blocks << sieve->block_bits;
    sieve->sums = lo_alloc(sieve->blocks * sieve->sum_count, sizeof *sieve->sums);
    sieve->starts = lo_alloc(buckets + 1, sizeof *sieve->starts);
    if (!sieve->sums || !sieve->starts) {
        return false;
    }
    for (unsigned block = 0; block < sieve->blocks; block++) {
        visit_sums(sieve, block, false);
    }
    for (size_t bucket = 0; bucket < buckets; bucket++) {
        sieve->starts[bucket + 1] += sieve->starts[bucket];
    }
    for (unsigned block = 0; block < sieve->blocks; block++) {
        visit_sums(sieve, block, true);
    }
    return true;
}

void lo_sieve_release(lo_sieve *sieve) {
    lo_free(sieve->sums);
    lo_free(sieve->starts);
}

void lo_sift(const lo_sieve *sieve, lo_part *part, const lo_vector *from, uint64_t word,
             size_t first, lo_vector *spare) {
    const lo_scoring *kernels = lo_scoring_for(part->search->control->settings->cpu);
    uint64_t room = room_outside(part, sieve->presses);
    for (unsigned block = 0; block < sieve->blocks && block < room; block++) {
        const uint32_t *starts = &sieve->starts[bucket_of(sieve, block, word)];
        const lo_word_sum *end = sieve->sums + starts[1];
        for (const lo_word_sum *sum = sieve->sums + starts[0];
             (sum = kernels->next_near(sum, end, first, word, room)); sum++) {
            lo_vector_assign(spare, from);
            for (unsigned i = 0; i < sieve->tail; i++) {
                lo_vector_add(spare, &sieve->basis->generators[sum->terms[i]], 1);
            }
            lo_part_offer(part, spare);
        }
    }
}
