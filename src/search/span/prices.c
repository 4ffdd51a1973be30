#include "search/span/prices.h"

static uint64_t weigh_bits(const lo_vector *vector, const uint32_t *costs, uint64_t limit) {
    uint64_t cost = 0;
    for (size_t i = 0, words = lo_vector_word_count(vector); i < words && cost <= limit; i++) {
        for (uint64_t bits = vector->words[i]; bits; bits &= bits - 1) {
            cost += costs[i * 64 + (size_t)__builtin_ctzll(bits)];
        }
    }
    return cost;
}

uint64_t lo_dearest(const lo_part *part) {
    lo_prices prices = lo_part_prices(part);
    unsigned states = part->offset.states;
    uint64_t dearest = 0;
    for (size_t i = 0; i < part->length; i++) {
        uint64_t last = lo_price(&prices, i, states - 1);
        uint64_t halfway = prices.tariff.two_way ? lo_price(&prices, i, states / 2) : 0;
        dearest += last > halfway ? last : halfway;
    }
    return dearest;
}

uint64_t lo_add_and_price(const lo_prices *prices, lo_vector *sum, const lo_vector *left,
                          const lo_vector *right, uint64_t limit) {
    const lo_scoring *kernels = prices->kernels;
    bool bits = sum->states == 2;
    limit = prices->tariff.barred ? UINT64_MAX : limit;
    uint64_t presses = bits ? kernels->add_bits(sum->words, left->words, right->words,
                                                lo_vector_word_count(sum), limit)
                            : kernels->add_bytes(lo_vector_bytes(sum), lo_vector_bytes(left),
                                                 lo_vector_bytes(right), sum->length, sum->states,
                                                 prices->flat, limit);
    if (prices->tariff.barred) {
        return lo_tariff_cost(&prices->tariff, sum, prices->costs);
    }
    /* No press costs less than 1. */
    if (!prices->costs || presses > limit) {
        return presses;
    }
    return bits ? weigh_bits(sum, prices->costs, limit) : lo_vector_cost(sum, prices->costs);
}

double lo_pricing_seconds(const lo_prices *prices, const lo_vector *vector) {
    double weighing = (double)vector->length * (prices->tariff.barred ? 2e-9
                                                : prices->costs       ? 0.7e-9
                                                                      : 0);
    return (vector->states == 2 ? 8e-9 : 20e-9) + (double)lo_vector_word_count(vector) * 0.7e-9 +
           weighing;
}
