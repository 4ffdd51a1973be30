#include "analyze/count.h"

#include <stdio.h>

static bool multiply_out(const lo_period_factors *factors, const uint64_t *exponents,
                         uint64_t *product) {
    *product = 1;
    for (size_t i = 0; i < factors->count; i++) {
        for (uint64_t done = 0; done < exponents[i]; done++) {
            if (*product > UINT64_MAX / factors->primes[i]) {
                return false;
            }
            *product *= factors->primes[i];
        }
    }
    return true;
}

void lo_format_count(const lo_period_factors *factors, const uint64_t *exponents,
                     char text[LO_COUNT_TEXT]) {
    uint64_t product = 0;
    if (multiply_out(factors, exponents, &product)) {
        snprintf(text, LO_COUNT_TEXT, "%llu", (unsigned long long)product);
        return;
    }
    size_t length = 0;
    for (size_t i = 0; i < factors->count; i++) {
        if (exponents[i] > 0) {
            length += (size_t)snprintf(text + length, LO_COUNT_TEXT - length, "%s%u^%llu",
                                       length ? "*" : "", factors->primes[i],
                                       (unsigned long long)exponents[i]);
        }
    }
}
