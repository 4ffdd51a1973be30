/* A solution is x = p + sum z[j] b[j], for the lattice's point p and quiet vectors b[j].
 *
 * The bound. For any prices y, let g[i] be the most that y[i] x[i] - cost[i] |x[i]| can be in
 * range. Then x costs at least y.x - sum g[i]. Where x = q + sum z[j] b[j] over the free rows, and
 * |z[j]| <= Z[j], that is at least
 *     y.q - sum Z[j] |y.b[j]| - sum g[i].
 * Good prices make each y.b[j] nearly 0, but nothing depends on that.
 *
 * The multiples (Neumaier and Shcherbina's method needs such bounds Z). Let D be any matrix, here a
 * computed inverse of the basis B, and E = I - D B. Then z = D (x - p) + E z. Give each row a scale
 * s[j] > 0, and let U be the largest s[j] |z[j]|. If sum over l of |E[j][l]| s[j] / s[l] is at most
 * 1/2 for each j, then U <= V + U / 2, where V is the largest s[j] |D (x - p)|[j]. So Z[j] = 2 V /
 * s[j] will do. The code asks for 0.4, and takes 2 V, where 1.67 V would do: that covers the
 * rounding of these sums of positive terms, which is under one part in 10^12.
 *
 * Rounding. Each result here is a sum of products, in which a term passes through fewer than
 * m = 3 n + 8 roundings for n buttons, conversions from integers included. It is then off by less
 * than m DBL_EPSILON times the sum of the terms' sizes, fused or not (Higham, "Accuracy and
 * Stability of Numerical Algorithms", section 3.1). That is twice what is needed, which covers the
 * rounding of the error itself. Taking a size or a maximum adds no error. Underflow adds less than
 * 10^-280, and the bound gives up 10^-9 more. */
#include "search/lattice/certificate.h"

#include <float.h>

static double relative_error(size_t size) {
    return (double)(3 * size + 8) * DBL_EPSILON;
}

/* NaN stays NaN. */
static double larger(double left, double right) {
    return left > right || left != left ? left : right;
}

static double entry_size(const lo_reduced_basis *lattice, size_t row, size_t i) {
    return __builtin_fabs((double)lo_lattice_row(lattice, row)[i]);
}

static double reach(const lo_count_range *range) {
    return larger((double)range->most, (double)-range->least);
}

/* At least |E[j][l]|. */
static double inverse_error(const lo_reduced_basis *lattice, const lo_relaxation *root, size_t j,
                            size_t l) {
    double entry = j == l;
    double sizes = entry;
    for (size_t row = 0; row < lattice->size; row++) {
        double term = lo_direction(root, row)[lattice->size + j] *
                      (double)lo_lattice_row(lattice, l)[root->held[row]];
        entry -= term;
        sizes += __builtin_fabs(term);
    }
    return __builtin_fabs(entry) + relative_error(lattice->size) * sizes;
}

static bool bound_multiples(lo_certifier *self, const lo_relaxation *root) {
    const lo_reduced_basis *lattice = self->lattice;
    size_t size = lattice->size;
    double scales[LO_MOST_LATTICE_BUTTONS] = {0};
    for (size_t j = 0; j < size; j++) {
        for (size_t i = 0; i < size; i++) {
            scales[j] = larger(scales[j], entry_size(lattice, j, i) * lattice->weights[i]);
        }
    }
    double largest = 0;
    for (size_t j = 0; j < size; j++) {
        double error = 0;
        double multiple = 0;
        for (size_t l = 0; l < size; l++) {
            size_t i = root->held[l];
            error += inverse_error(lattice, root, j, l) * scales[j] / scales[l];
            multiple += __builtin_fabs(lo_direction(root, l)[size + j]) *
                        (reach(&self->ranges[i]) + entry_size(lattice, size, i));
        }
        if (!(error <= 0.4)) {
            return false;
        }
        largest = larger(largest, multiple * scales[j]);
    }
    for (size_t j = 0; j < size; j++) {
        self->most_multiples[j] = 2 * largest / scales[j];
    }
    return true;
}

bool lo_certifier_init(lo_certifier *self, const lo_reduced_basis *lattice,
                       const lo_relaxation *root) {
    *self = (lo_certifier){.lattice = lattice, .ranges = root->ranges};
    if (!bound_multiples(self, root)) {
        return false;
    }
    for (size_t i = 0; i < lattice->size; i++) {
        double furthest = entry_size(lattice, lattice->size, i);
        for (size_t j = 0; j < lattice->size; j++) {
            furthest += self->most_multiples[j] * entry_size(lattice, j, i);
        }
        if (!(furthest < 0x1p62)) {
            return false;
        }
        /* A price multiplies q[i], the free rows, twice the row that goes onwards, and a range. */
        self->errors[i] = relative_error(lattice->size) * (3 * furthest + reach(&self->ranges[i]));
        self->usual_error += 2 * (double)self->ranges[i].cost * self->errors[i];
    }
    return true;
}

static double price_of(const double *prices, const int64_t *vector, size_t size) {
    double sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum += prices[i] * (double)vector[i];
    }
    return sum;
}

double lo_certified_bound(const lo_certifier *self, const double *prices, const int64_t *point,
                          size_t row, int way, double *onwards) {
    size_t size = self->lattice->size;
    double bound = price_of(prices, point, size) - 1e-9;
    for (size_t i = 0; i < size; i++) {
        const lo_count_range *range = &self->ranges[i];
        double price = __builtin_fabs(prices[i]);
        double presses = (double)(prices[i] > 0 ? range->most : -range->least);
        bound -= larger(price - (double)range->cost, 0) * presses +
                 (price + (double)range->cost) * self->errors[i];
    }
    for (size_t j = 0; j < row; j++) {
        double price = price_of(prices, lo_lattice_row(self->lattice, j), size);
        bound -= self->most_multiples[j] * __builtin_fabs(price);
    }
    double slope = way * price_of(prices, lo_lattice_row(self->lattice, row), size);
    *onwards = bound - 2 * self->most_multiples[row] * larger(-slope, 0);
    return bound;
}
