/* The nullity of R x C is the degree of gcd(f_R(x + 1), f_C(x)). Most of that is repetition.
 *
 * Write n + 1 = t m with t a power of 2 and m = 2k + 1. Then f_n = x^(t-1) h^(2t), where
 * h = f_k + f_(k-1) has no repeated factor, has no factor x, and has the factor x + 1 exactly when
 * 3 divides m. So only the two polynomials h need Euclid. */
#include "reduce/plain/plain.h"

#include "algebra/polynomial/fibonacci.h"
#include "base/memory.h"

typedef struct {
    size_t twos;  /* t */
    size_t index; /* k */
} side;

static side factor_side(size_t length) {
    size_t twos = (length + 1) & ~length;
    return (side){twos, (length + 1) / twos / 2};
}

static void make_root(lo_poly_work *work, size_t index, lo_fibonacci_point point,
                      const lo_poly *modulus, lo_poly *root) {
    lo_poly previous = {0};
    lo_fibonacci(work, index, point, modulus, root, &previous);
    lo_poly_add(work, root, &previous, 0);
    lo_poly_release(&previous);
}

/* The degree of the GCD of one h at x and the other at x + 1. Where they are the same h, write it
 * a(y) + x b(y). Since x + 1 leaves y = x^2 + x alone, the other is that plus b(y), and the GCD is
 * gcd(a, b)(y): half the degree again. */
static size_t shared_degree(lo_poly_work *work, size_t smaller, size_t larger) {
    lo_poly first = {0};
    lo_poly second = {0};
    if (smaller == larger) {
        lo_fibonacci_sum_in_y(work, smaller, &first, &second);
    } else {
        make_root(work, smaller, LO_AT_X, NULL, &first);
        make_root(work, larger, LO_AT_X_PLUS_1, &first, &second);
    }
    lo_poly_gcd(work, &first, &second, NULL);
    size_t degree = lo_poly_ok(work) ? lo_poly_length(&first) - 1 : 0;
    lo_poly_release(&first);
    lo_poly_release(&second);
    return smaller == larger ? 2 * degree : degree;
}

/* The multiplicity of the factor that one side's x^(t-1) shares with the x + 1 in the other's h. */
static uint64_t shared_linear(side one, side other) {
    uint64_t in_other = other.index % 3 == 1 ? 2 * (uint64_t)other.twos : 0;
    return one.twos - 1 < in_other ? one.twos - 1 : in_other;
}

lightsout_status lo_plain_nullity(size_t rows, size_t cols, lo_control *control, size_t *nullity) {
    lo_poly_work work = lo_poly_begin(control);
    side down = factor_side(rows);
    side across = factor_side(cols);
    uint64_t degree =
        shared_degree(&work, lo_min(down.index, across.index), lo_max(down.index, across.index));
    *nullity = (size_t)(2 * degree * lo_min(down.twos, across.twos) + shared_linear(down, across) +
                        shared_linear(across, down));
    return work.status;
}
