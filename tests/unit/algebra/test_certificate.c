/* A certified bound must hold for any prices, not only for those that the relaxation gives. */
#include "support/trials.h"

#include "search/lattice/certificate.h"

enum { SIZE = 3, WIDEST = 6, SPAN = 2 * WIDEST + 1 };

static int64_t around_zero(lo_random *random, size_t most) {
    return (int64_t)between(random, 0, 2 * most) - (int64_t)most;
}

/* The rows are triangular, so the multiples that make `counts` come by substitution. */
static bool find_multiples(const lo_reduced_basis *lattice, const int64_t *counts,
                           int64_t *multiples) {
    for (size_t i = 0; i < SIZE; i++) {
        int64_t rest = counts[i] - lo_lattice_row(lattice, SIZE)[i];
        for (size_t j = 0; j < i; j++) {
            rest -= multiples[j] * lo_lattice_row(lattice, j)[i];
        }
        multiples[i] = rest / lo_lattice_row(lattice, i)[i];
        if (rest % lo_lattice_row(lattice, i)[i] != 0) {
            return false;
        }
    }
    return true;
}

/* Returns how many solutions had a bound above 0. */
static size_t check_solutions(const lo_certifier *certifier, const double *prices, size_t row) {
    const lo_reduced_basis *lattice = certifier->lattice;
    size_t telling = 0;
    for (int64_t number = 0; number < (int64_t)SPAN * SPAN * SPAN; number++) {
        int64_t counts[SIZE];
        int64_t multiples[SIZE];
        double cost = 0;
        bool in_range = true;
        for (int64_t i = 0, rest = number; i < SIZE; i++, rest /= SPAN) {
            const lo_count_range *range = &certifier->ranges[i];
            counts[i] = rest % SPAN - WIDEST;
            in_range = in_range && counts[i] >= range->least && counts[i] <= range->most;
            cost += (double)(range->cost * lo_magnitude(counts[i]));
        }
        if (!in_range || !find_multiples(lattice, counts, multiples)) {
            continue;
        }
        for (size_t j = 0; j < SIZE; j++) {
            assert_true((double)lo_magnitude(multiples[j]) <= certifier->most_multiples[j]);
            for (size_t i = 0; j <= row && i < SIZE; i++) {
                counts[i] -= multiples[j] * lo_lattice_row(lattice, j)[i];
            }
        }
        double onwards = 0;
        double bound = lo_certified_bound(certifier, prices, counts, row,
                                          multiples[row] < 0 ? -1 : 1, &onwards);
        assert_true((multiples[row] == 0 ? bound : onwards) <= cost);
        telling += onwards > 0;
    }
    return telling;
}

static void any_prices_give_a_true_bound(void **state) {
    (void)state;
    lo_random random = {1};
    size_t telling = 0;
    for (size_t round = 0; round < test_rounds(1000); round++) {
        int64_t rows[(SIZE + 1) * SIZE] = {0};
        double weights[SIZE] = {1, 1, 1};
        double prices[SIZE];
        lo_count_range ranges[SIZE];
        for (size_t i = 0; i < SIZE; i++) {
            for (size_t j = 0; j <= SIZE; j++) {
                rows[j * SIZE + i] = j < i || j == SIZE ? around_zero(&random, 2) : 0;
            }
            rows[i * SIZE + i] = (int64_t)between(&random, 1, 3);
            ranges[i] = (lo_count_range){-(int64_t)between(&random, 0, WIDEST),
                                         (int64_t)between(&random, 0, WIDEST),
                                         (int64_t)between(&random, 1, 3)};
            prices[i] = (double)around_zero(&random, 12) / 3;
        }
        lo_reduced_basis lattice = {.size = SIZE, .rows = rows, .weights = weights};
        lo_relaxation root;
        lo_certifier certifier;
        require(lo_relaxation_init(&root, ranges, SIZE, SIZE));
        lo_relax_all(&root, &lattice);
        require(lo_certifier_init(&certifier, &lattice, &root));
        telling += check_solutions(&certifier, prices, between(&random, 0, SIZE - 1));
        lo_relaxation_release(&root);
    }
    assert_true(telling > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_prices_give_a_true_bound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
