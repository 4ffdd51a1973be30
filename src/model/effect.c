#include "model/effect.h"

#include "base/gcd.h"
#include "base/memory.h"

void lo_press_bytes(const lightsout_puzzle *puzzle, size_t button, int64_t count, uint32_t *reach,
                    uint8_t *lights) {
    for (size_t i = count ? lo_reach(puzzle, button, reach) : 0; i-- > 0;) {
        unsigned states = lo_light_states(puzzle, reach[i]);
        lights[reach[i]] = (uint8_t)((lights[reach[i]] + lo_forwards(count, states)) % states);
    }
}

uint64_t lo_button_period(const lightsout_puzzle *puzzle, size_t button, uint32_t *reach,
                          uint8_t *zeros) {
    lo_press_bytes(puzzle, button, 1, reach, zeros);
    uint64_t period = 1;
    bool overflowed = false;
    for (size_t i = lo_reach(puzzle, button, reach); i-- > 0;) {
        unsigned states = lo_light_states(puzzle, reach[i]);
        unsigned own =
            lo_light_counts(puzzle, reach[i]) ? states / lo_gcd(states, zeros[reach[i]]) : 1;
        overflowed |=
            __builtin_mul_overflow(period, own / lo_gcd(own, (unsigned)(period % own)), &period);
        zeros[reach[i]] = 0;
    }
    return overflowed ? UINT64_MAX : period;
}

lo_period_factors lo_factor_period(const lightsout_puzzle *puzzle) {
    unsigned powers[LO_MAX_STATES + 1] = {0};
    for (size_t light = 0; light < (lo_is_mixed(puzzle) ? puzzle->lights : 1); light++) {
        unsigned left = lo_light_states(puzzle, light);
        for (unsigned prime = 2; left > 1; prime++) {
            for (unsigned power = prime; left % prime == 0; power *= prime, left /= prime) {
                powers[prime] = (unsigned)lo_max(powers[prime], power);
            }
        }
    }
    lo_period_factors factors = {0};
    for (unsigned prime = 2; prime <= puzzle->states; prime++) {
        if (powers[prime]) {
            factors.primes[factors.count] = prime;
            factors.powers[factors.count++] = powers[prime];
        }
    }
    return factors;
}

unsigned lo_shared_states(const lightsout_puzzle *puzzle) {
    size_t shared = puzzle->states;
    for (size_t light = 0; lo_is_mixed(puzzle) && light < puzzle->lights; light++) {
        if (lo_light_counts(puzzle, light)) {
            shared = lo_min(shared, lo_light_states(puzzle, light));
        }
    }
    return (unsigned)shared;
}

bool lo_has_limits(const lightsout_puzzle *puzzle) {
    return lightsout_puzzle_trait(puzzle, LIGHTSOUT_MAX_PRESSES, LIGHTSOUT_EVERY) != -1;
}
