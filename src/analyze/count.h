/* Counts that divide a power of the states, kept as powers of its primes. */
#ifndef LO_ANALYZE_COUNT_H
#define LO_ANALYZE_COUNT_H

#include "algebra/ring.h"

/* Room for LO_MAX_PRIMES times "251^", 20 digits and "*". */
enum { LO_COUNT_TEXT = 104 };

/* Decimal where it fits 64 bits, else like "2^80*3^5". There is one exponent for each prime. */
void lo_format_count(const lo_factors *factors, const uint64_t *exponents,
                     char text[LO_COUNT_TEXT]);

#endif
