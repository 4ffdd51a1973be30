#include "algebra/ring.h"

unsigned lo_exponent(unsigned value, unsigned prime) {
    unsigned count = 0;
    for (; value % prime == 0; value /= prime) {
        count++;
    }
    return count;
}

lo_factors lo_factorize(unsigned states) {
    lo_factors factors = {0};
    for (unsigned prime = 2; states > 1; prime++) {
        factors.primes[factors.count] = prime;
        for (; states % prime == 0; states /= prime) {
            factors.exponents[factors.count]++;
        }
        factors.count += factors.exponents[factors.count] > 0;
    }
    return factors;
}

void lo_ring_init(lo_ring *ring, unsigned states, lo_cpu cpu) {
    *ring = (lo_ring){
        .states = states,
        .prime = true,
        .value_bits = states == 2 ? 1 : 8,
        .word_shift = states == 2 ? 6 : 3,
        .kernels = lo_linear_kernels_for(cpu),
    };
    for (unsigned divisor = 1; divisor <= states; divisor++) {
        if (states % divisor != 0) {
            continue;
        }
        ring->prime &= divisor == 1 || divisor == states;
        for (unsigned value = 0; value < states; value += divisor) {
            ring->divisor[value] = (uint16_t)divisor;
        }
    }
    for (unsigned value = 1; value < states; value++) {
        unsigned unit = 1;
        while (!lo_is_unit(ring, unit) || unit * value % states != ring->divisor[value]) {
            unit++;
        }
        ring->to_divisor[value] = (uint8_t)unit;
    }
}

size_t lo_row_first(const lo_ring *ring, const uint64_t *row, size_t words) {
    size_t word = 0;
    while (word < words && row[word] == 0) {
        word++;
    }
    size_t within = word < words ? (unsigned)__builtin_ctzll(row[word]) / ring->value_bits : 0;
    return word * lo_per_word(ring) + within;
}

/* Exchanges the upper right and lower left blocks of every square of side 2 * `side`. */
static inline void exchange_blocks(uint64_t *tile, size_t size, size_t side, uint64_t mask) {
    size_t shift = side * (64 / size);
    for (size_t square = 0; square < size; square += 2 * side) {
        for (size_t i = square; i < square + side; i++) {
            uint64_t different = (tile[i] >> shift ^ tile[i + side]) & mask;
            tile[i] ^= different << shift;
            tile[i + side] ^= different;
        }
    }
}

static inline void exchange_bytes(uint64_t *tile, size_t size) {
    exchange_blocks(tile, size, size / 2, 0x00000000FFFFFFFFU);
    exchange_blocks(tile, size, size / 4, 0x0000FFFF0000FFFFU);
    exchange_blocks(tile, size, size / 8, 0x00FF00FF00FF00FFU);
}

void lo_transpose_tile(const lo_ring *ring, uint64_t *tile) {
    if (ring->states != 2) {
        exchange_bytes(tile, 8);
        return;
    }
    exchange_bytes(tile, 64);
    exchange_blocks(tile, 64, 4, 0x0F0F0F0F0F0F0F0FU);
    exchange_blocks(tile, 64, 2, 0x3333333333333333U);
    exchange_blocks(tile, 64, 1, 0x5555555555555555U);
}
