/* The Fibonacci polynomials over GF(2): f_0 = 1, f_1 = x, f_(i+1) = x f_i + f_(i-1). */
#ifndef LO_ALGEBRA_POLYNOMIAL_FIBONACCI_H
#define LO_ALGEBRA_POLYNOMIAL_FIBONACCI_H

#include "algebra/polynomial/polynomial.h"

typedef enum { LO_AT_X, LO_AT_X_PLUS_1 } lo_fibonacci_point;

/* Makes f_index and f_(index - 1) at `point`, modulo `modulus` unless that is NULL. */
void lo_fibonacci(lo_poly_work *work, size_t index, lo_fibonacci_point point,
                  const lo_poly *modulus, lo_poly *current, lo_poly *previous);
/* Makes f_index + f_(index - 1) = plain(y) + x with_x(y), where y = x^2 + x. */
void lo_fibonacci_sum_in_y(lo_poly_work *work, size_t index, lo_poly *plain, lo_poly *with_x);

/* Both change the basis in place: between bit i for f_i, and bit i for x^i. */
void lo_fibonacci_to_powers(lo_poly_work *work, lo_poly *poly);
void lo_fibonacci_from_powers(lo_poly_work *work, lo_poly *poly);

/* Writes the lowest `length` bits of `poly`, which has no more, in reverse order. */
void lo_poly_reverse(const lo_poly *poly, size_t length, uint64_t *words);

#endif
