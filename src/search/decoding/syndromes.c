/* A few checks tell the part's solutions from all other lists of counts; their values on a list are
 * its syndrome. From the last button back, this finds the least cost of making each syndrome, and
 * the least count that leads to it. Read forward, those counts are the first cheapest solution. */
#include "search/decoding/syndromes.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/run/pacer.h"
#include "search/span/prices.h"

#include <math.h>

enum { MAX_CHECKS = 25 };
static const double MAX_BYTES = 0x1p29;
static const uint64_t UNREACHABLE = (uint64_t)1 << 62;

typedef struct {
    lo_part *part;
    lo_pacer pacer;
    unsigned states;
    size_t checks;
    size_t syndromes; /* numbered in base `states`, with check 0 lowest */
    size_t low_size;  /* those of the lower half of the checks */
    uint8_t *weights; /* by button, then by check */
    uint8_t *counts;  /* by button, then by syndrome */
    uint64_t *costs[2];
    uint32_t *moved[2];
} programme;

/* There is a check for each button that is not a pivot of full order. */
static size_t check_count(const lo_part *part) {
    size_t checks = part->length;
    for (size_t j = 0; j < part->kernel.count; j++) {
        checks -= part->kernel.orders[j] == part->offset.states;
    }
    return checks;
}

static double power(unsigned states, size_t exponent) {
    return exponent == 0 ? 1 : states * power(states, exponent - 1);
}

double lo_syndromes_estimate(const lo_part *part) {
    size_t checks = check_count(part);
    double syndromes = checks <= MAX_CHECKS ? power(part->offset.states, checks) : HUGE_VAL;
    double length = (double)part->length;
    return syndromes * (length + 16) > MAX_BYTES
               ? HUGE_VAL
               : length *
                     (part->offset.states * (syndromes * 1.2e-9 + 1e-7) + (double)checks * 1e-7);
}

/* Check k starts as the least weight that is free at button bound[k]. Each pivot, last first, then
 * takes the weight that cancels its generator; the Howell property makes that division exact. */
static void make_checks(programme *self) {
    const lo_span *kernel = &self->part->kernel;
    unsigned states = self->states;
    size_t bound[MAX_CHECKS];
    for (size_t i = 0, j = 0, k = 0; i < self->part->length; i++) {
        unsigned free_weight =
            j < kernel->count && kernel->pivots[j] == i ? kernel->orders[j++] : 1;
        if (free_weight < states) {
            self->weights[i * self->checks + k] = (uint8_t)free_weight;
            bound[k++] = i;
        }
    }
    for (size_t j = kernel->count; j-- > 0;) {
        for (size_t k = 0; k < self->checks; k++) {
            unsigned sum = 0;
            for (size_t other = 0; other < self->checks; other++) {
                sum += lo_vector_get(&kernel->generators[j], bound[other]) *
                       self->weights[bound[other] * self->checks + k];
            }
            uint8_t *weight = &self->weights[kernel->pivots[j] * self->checks + k];
            *weight =
                (uint8_t)(*weight + (states - sum % states) % states * kernel->orders[j] / states);
        }
    }
}

/* The syndrome that is left after the button has been pressed `count` times. */
static size_t after_presses(const programme *self, size_t syndrome, size_t button, unsigned count) {
    size_t left = 0;
    for (size_t k = 0, place = 1; k < self->checks; k++, place *= self->states) {
        size_t taken = (self->states - count) * self->weights[button * self->checks + k];
        left += (syndrome / place + taken) % self->states * place;
    }
    return left;
}

/* Tabulates after_presses for each half of the checks, so that two look-ups give it. */
static void tabulate_moves(programme *self, size_t button, unsigned count) {
    size_t place = 1;
    for (size_t half = 0, k = 0; half < 2; half++) {
        uint32_t *moved = self->moved[half];
        moved[0] = 0;
        for (size_t size = 1; k < (half ? self->checks : (self->checks + 1) / 2); k++) {
            size_t taken = (self->states - count) * self->weights[button * self->checks + k];
            for (size_t digit = self->states; digit-- > 0;) {
                uint32_t added = (uint32_t)((digit + taken) % self->states * place);
                for (size_t i = 0; i < size; i++) {
                    moved[digit * size + i] = moved[i] + added;
                }
            }
            size *= self->states;
            place *= self->states;
        }
    }
}

static lightsout_status add_button(programme *self, size_t button) {
    lo_prices prices = lo_part_prices(self->part);
    uint64_t *now = self->costs[button % 2];
    const uint64_t *later = self->costs[(button + 1) % 2];
    const uint32_t *lows = self->moved[0];
    size_t size = self->low_size;
    for (unsigned count = 1; count < self->states; count++) {
        tabulate_moves(self, button, count);
        uint64_t price = lo_price(&prices, button, count);
        const uint64_t *known = count == 1 ? later : now;
        for (size_t first = 0, high = 0; first < self->syndromes; first += size, high++) {
            const uint64_t *rest = later + self->moved[1][high];
            uint8_t *counts = self->counts + button * self->syndromes + first;
            for (size_t low = 0; low < size; low++) {
                uint64_t cost = rest[lows[low]] + price;
                uint64_t old = known[first + low];
                counts[low] =
                    (uint8_t)(counts[low] ^ ((counts[low] ^ count) & (0U - (cost < old))));
                now[first + low] = cost < old ? cost : old;
            }
            LO_TRY(lo_pace(&self->pacer, size));
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status run(programme *self, lo_vector *solution) {
    lo_part *part = self->part;
    make_checks(self);
    for (size_t syndrome = 0; syndrome < self->syndromes; syndrome++) {
        self->costs[part->length % 2][syndrome] = syndrome ? UNREACHABLE : 0;
        LO_TRY(lo_pace(&self->pacer, 1));
    }
    size_t needed = 0;
    for (size_t i = part->length; i-- > 0;) {
        lo_report(self->pacer.control, 1 - (double)i / (double)part->length);
        LO_TRY(add_button(self, i));
        needed = after_presses(self, needed, i, self->states - lo_vector_get(&part->offset, i));
    }
    for (size_t i = 0; i < part->length; i++) {
        unsigned count = self->counts[i * self->syndromes + needed];
        lo_vector_set(solution, i, count);
        needed = after_presses(self, needed, i, count);
    }
    lo_part_offer(part, solution);
    part->proven = true;
    return LIGHTSOUT_OK;
}

lightsout_status lo_syndromes_search(lo_part *part) {
    programme self = {
        .part = part,
        .pacer = {part->search->control, 0},
        .states = part->offset.states,
        .checks = check_count(part),
    };
    self.syndromes = (size_t)power(self.states, self.checks);
    self.low_size = (size_t)power(self.states, (self.checks + 1) / 2);
    self.weights = lo_alloc(part->length, self.checks);
    self.counts = lo_alloc(part->length, self.syndromes);
    lo_vector solution;
    bool made = lo_vector_init(&solution, part->length, self.states) && self.weights && self.counts;
    for (size_t i = 0; i < 2; i++) {
        self.costs[i] = lo_alloc(self.syndromes, sizeof *self.costs[i]);
        self.moved[i] = lo_alloc(self.low_size, sizeof *self.moved[i]);
        made = made && self.costs[i] && self.moved[i];
    }
    lightsout_status status = made ? run(&self, &solution) : LIGHTSOUT_ERROR_MEMORY;
    for (size_t i = 0; i < 2; i++) {
        lo_free(self.costs[i]);
        lo_free(self.moved[i]);
    }
    lo_free(self.weights);
    lo_free(self.counts);
    lo_vector_release(&solution);
    return status;
}
