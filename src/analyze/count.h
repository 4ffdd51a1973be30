/* Counts that divide a power of the lights' common period, kept as powers of its primes. */
#ifndef LO_ANALYZE_COUNT_H
#define LO_ANALYZE_COUNT_H

#include "model/effect.h"

/* Room for each prime: "251^", 20 digits and "*". */
enum { LO_COUNT_TEXT = LO_MAX_PERIOD_PRIMES * 26 };

/* Decimal where it fits 64 bits, else like "2^80*3^5". There is one exponent for each prime. */
void lo_format_count(const lo_period_factors *factors, const uint64_t *exponents,
                     char text[LO_COUNT_TEXT]);

#endif
