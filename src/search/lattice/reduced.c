/* The lattice starts as all whole vectors. The cosets' congruences are imposed one at a time, with
 * a reduction after each, so that no number grows much beyond those of the final basis. */
#include "search/lattice/reduced.h"

#include "base/error.h"
#include "base/gcd.h"
#include "base/memory.h"

static const int64_t LARGEST_ENTRY = (int64_t)1 << 62;
static const double LOVASZ_FACTOR = 0.99;
/* After taking away a larger multiple, rounding may have left more to take. */
static const double ROUGH_MULTIPLE = 1 << 16;

/* Row `to` gains `times` row `from`. False on overflow. */
static bool add_row(lo_reduced_basis *self, size_t to, size_t from, int64_t times) {
    int64_t *sum = lo_lattice_row(self, to);
    const int64_t *term = lo_lattice_row(self, from);
    for (size_t i = 0; i < self->size; i++) {
        int64_t product = 0;
        if (__builtin_mul_overflow(term[i], times, &product) ||
            __builtin_add_overflow(sum[i], product, &sum[i]) || sum[i] > LARGEST_ENTRY ||
            sum[i] < -LARGEST_ENTRY) {
            return false;
        }
    }
    return true;
}

static double dot(const double *left, const double *right, size_t size) {
    double sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum += left[i] * right[i];
    }
    return sum;
}

static double *load_star(lo_reduced_basis *self, size_t row) {
    double *star = self->stars + row * self->size;
    for (size_t i = 0; i < self->size; i++) {
        star[i] = (double)lo_lattice_row(self, row)[i] * self->weights[i];
    }
    return star;
}

static double share_along(const lo_reduced_basis *self, const double *vector, size_t row) {
    return dot(vector, self->stars + row * self->size, self->size) / self->norms[row];
}

/* Takes the nearest multiple of each earlier row from this one. False on overflow. */
static bool shorten(lo_reduced_basis *self, size_t row) {
    const double *vector = load_star(self, row);
    bool rough = true;
    for (unsigned sweep = 0; rough && sweep < 4; sweep++) {
        rough = false;
        for (size_t j = row; j-- > 0;) {
            double share = share_along(self, vector, j);
            if (__builtin_fabs(share) < 0.51) {
                continue;
            }
            if (!(__builtin_fabs(share) < (double)LARGEST_ENTRY) ||
                !add_row(self, row, j, -(int64_t)(share + (share < 0 ? -0.5 : 0.5)))) {
                return false;
            }
            load_star(self, row);
            rough = rough || __builtin_fabs(share) > ROUGH_MULTIPLE;
        }
    }
    return true;
}

/* Ends Gram-Schmidt for a row that is loaded. Tells whether it should come before the last. */
static bool orthogonalize(lo_reduced_basis *self, size_t row) {
    double *star = self->stars + row * self->size;
    double share = 0;
    for (size_t j = 0; j < row; j++) {
        share = share_along(self, star, j);
        for (size_t i = 0; i < self->size; i++) {
            star[i] -= share * self->stars[j * self->size + i];
        }
    }
    self->norms[row] = dot(star, star, self->size);
    return row > 0 && self->norms[row] < (LOVASZ_FACTOR - share * share) * self->norms[row - 1];
}

static void swap_with_previous(lo_reduced_basis *self, size_t row) {
    int64_t *earlier = lo_lattice_row(self, row - 1);
    for (size_t i = 0; i < self->size; i++) {
        int64_t value = earlier[i];
        earlier[i] = earlier[self->size + i];
        earlier[self->size + i] = value;
    }
}

lightsout_status lo_lattice_reduce(lo_reduced_basis *lattice, lo_attempt *attempt) {
    size_t size = lattice->size;
    size_t swaps_left = 100 * size * size; /* in case rounding makes them go in a circle */
    for (size_t row = 0; row <= size;) {
        LO_TRY(lo_attempt_spend(attempt, 1 + row * size / 8));
        LO_TRY(shorten(lattice, row) ? LIGHTSOUT_OK : lo_attempt_give_up(attempt));
        if (row < size && orthogonalize(lattice, row) && swaps_left > 0) {
            swap_with_previous(lattice, row--);
            swaps_left--;
        } else {
            row++;
        }
    }
    return LIGHTSOUT_OK;
}

/* By how much a row misses the congruence of column `last`, given that it meets the earlier ones.
 */
static int64_t miss_of(const lo_reduced_basis *self, const lo_lattice_problem *problem,
                       const lo_count_coset *coset, size_t row, size_t last) {
    unsigned modulus = coset->member.states;
    unsigned values[LO_MOST_LATTICE_BUTTONS];
    for (size_t i = 0; i <= last; i++) {
        unsigned aim = row == self->size
                           ? lo_column_value(lo_column_at(problem, coset, i), &coset->member)
                           : 0;
        values[i] = (unsigned)lo_residue(lo_lattice_row(self, row)[i] - aim, modulus);
    }
    for (size_t j = 0; j < last; j++) {
        const lo_coset_column *pivot = lo_column_at(problem, coset, j);
        unsigned times = pivot->generator ? (modulus - values[j] % modulus) / pivot->step : 0;
        for (size_t i = j + 1; times > 0 && i <= last; i++) {
            values[i] += times * lo_column_value(lo_column_at(problem, coset, i), pivot->generator);
        }
    }
    return values[last] % lo_column_at(problem, coset, last)->step;
}

/* Euclid's algorithm on the rows, until only `keeper` misses. False on overflow. */
static bool gather_misses(lo_reduced_basis *self, int64_t *misses, size_t *keeper) {
    for (bool others = true; others;) {
        for (size_t row = 0; row < self->size; row++) {
            if (misses[row] > 0 && (misses[*keeper] == 0 || misses[row] < misses[*keeper])) {
                *keeper = row;
            }
        }
        others = false;
        int64_t least = misses[*keeper];
        for (size_t row = 0; least > 0 && row < self->size; row++) {
            if (row != *keeper && misses[row] > 0) {
                if (!add_row(self, row, *keeper, -(misses[row] / least))) {
                    return false;
                }
                misses[row] %= least;
                others = others || misses[row] > 0;
            }
        }
    }
    return true;
}

/* The moduli are coprime, so the keeper's miss is a unit, and some multiple of it mends the point.
 */
static bool impose(lo_reduced_basis *self, const lo_lattice_problem *problem,
                   const lo_count_coset *coset, size_t column) {
    int64_t step = lo_column_at(problem, coset, column)->step;
    int64_t misses[LO_MOST_LATTICE_BUTTONS + 1] = {0};
    for (size_t row = 0; row <= self->size; row++) {
        misses[row] = miss_of(self, problem, coset, row, column);
    }
    size_t keeper = 0;
    if (!gather_misses(self, misses, &keeper)) {
        return false;
    }
    for (int64_t times = 0; times < step; times++) {
        if ((misses[self->size] + times * misses[keeper]) % step == 0) {
            return lo_gcd((unsigned)misses[keeper], (unsigned)step) == 1 &&
                   add_row(self, self->size, keeper, times) &&
                   add_row(self, keeper, keeper, step - 1);
        }
    }
    return false;
}

lightsout_status lo_lattice_init(lo_reduced_basis *lattice, const lo_lattice_problem *problem,
                                 lo_attempt *attempt) {
    size_t size = problem->length;
    *lattice = (lo_reduced_basis){.size = size,
                                  .rows = lo_alloc((size + 1) * size, sizeof *lattice->rows),
                                  .weights = lo_alloc(size, sizeof *lattice->weights),
                                  .stars = lo_alloc((size + 1) * size, sizeof *lattice->stars),
                                  .norms = lo_alloc(size, sizeof *lattice->norms)};
    if (!lattice->rows || !lattice->weights || !lattice->stars || !lattice->norms) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    for (size_t i = 0; i < size; i++) {
        lo_lattice_row(lattice, i)[i] = 1;
        lattice->weights[i] = 1;
    }
    for (const lo_count_coset *coset = problem->cosets;
         coset < problem->cosets + problem->coset_count; coset++) {
        for (size_t i = 0; i < size; i++) {
            if (lo_column_at(problem, coset, i)->step > 1) {
                LO_TRY(impose(lattice, problem, coset, i) ? lo_lattice_reduce(lattice, attempt)
                                                          : lo_attempt_give_up(attempt));
            }
        }
    }
    return LIGHTSOUT_OK;
}

void lo_lattice_release(lo_reduced_basis *lattice) {
    lo_free(lattice->rows);
    lo_free(lattice->weights);
    lo_free(lattice->stars);
    lo_free(lattice->norms);
}
