/* Polynomial arithmetic on every CPU, against one coefficient at a time. */
#include "support/testing.h"

#include "algebra/polynomial/fibonacci.h"
#include "base/vector.h"
#include "reduce/plain/plain.h"

#include <string.h>

typedef struct {
    lo_settings settings;
    lo_control control;
    lo_poly_work work;
    lo_random random;
    lo_poly polys[6];
} bench;

static void on_every_cpu(void (*check)(bench *), size_t rounds) {
    for (unsigned cpu = 0; cpu < LO_CPU_COUNT; cpu++) {
        bench run = {.settings.cpu = (lo_cpu)cpu, .random = {cpu}};
        lo_control_init(&run.control, &run.settings, NULL);
        run.work = lo_poly_begin(&run.control);
        for (size_t i = 0; lo_cpu_supported((lo_cpu)cpu) && i < test_rounds(rounds); i++) {
            check(&run);
            assert_ok(run.work.status);
        }
        for (size_t i = 0; i < sizeof run.polys / sizeof run.polys[0]; i++) {
            lo_poly_release(&run.polys[i]);
        }
    }
}

/* Short and long ones are equally likely, and one in four is sparse, for long quotients. */
static void randomise(bench *run, lo_poly *poly, unsigned most_log) {
    lo_random *random = &run->random;
    uint64_t scale = (uint64_t)2 << lo_random_below(random, most_log);
    size_t length = 1 + (size_t)lo_random_below(random, scale);
    uint64_t one_in = lo_random_below(random, 4) ? 2 : 200;
    poly->count = 0;
    require(lo_poly_pad(&run->work, poly, (length + 63) / 64));
    for (size_t i = 0; i < length; i++) {
        if (i + 1 == length || lo_random_below(random, one_in) == 0) {
            lo_flip_bit(poly->words, i);
        }
    }
}

static void expect_equal(const lo_poly *left, const lo_poly *right) {
    require(left->count == right->count);
    require(left->count == 0 || memcmp(left->words, right->words, 8 * left->count) == 0);
}

static void naive_multiply_add(bench *run, lo_poly *sum, const lo_poly *left,
                               const lo_poly *right) {
    for (size_t i = 0; i < lo_poly_length(left); i++) {
        if (lo_bit(left->words, i)) {
            lo_poly_add(&run->work, sum, right, i);
        }
    }
}

static void naive_reduce(bench *run, lo_poly *poly, const lo_poly *divisor) {
    while (lo_poly_length(poly) >= lo_poly_length(divisor)) {
        lo_poly_add(&run->work, poly, divisor, lo_poly_length(poly) - lo_poly_length(divisor));
    }
}

static void check_product(bench *run) {
    lo_poly *p = run->polys;
    randomise(run, &p[0], 15);
    randomise(run, &p[1], 15);
    randomise(run, &p[2], 15);
    lo_poly_copy(&run->work, &p[3], &p[2]);
    lo_poly_multiply_add(&run->work, &p[2], &p[0], &p[1]);
    naive_multiply_add(run, &p[3], &p[0], &p[1]);
    expect_equal(&p[2], &p[3]);
    lo_poly_multiply(&run->work, &p[2], &p[0], &p[0]);
    lo_poly_square(&run->work, &p[0]);
    expect_equal(&p[0], &p[2]);
}

static void check_division(bench *run) {
    lo_poly *p = run->polys;
    randomise(run, &p[0], 15);
    randomise(run, &p[1], 15);
    randomise(run, &p[2], 15);
    naive_reduce(run, &p[2], &p[1]);
    lo_poly_copy(&run->work, &p[3], &p[2]);
    naive_multiply_add(run, &p[3], &p[0], &p[1]);
    lo_poly_divide(&run->work, &p[3], &p[1], &p[4]);
    expect_equal(&p[3], &p[2]);
    expect_equal(&p[4], &p[0]);
}

static void check_gcd(bench *run) {
    lo_poly *p = run->polys;
    lo_poly_work *work = &run->work;
    randomise(run, &p[2], 12);
    do {
        randomise(run, &p[3], 15);
        randomise(run, &p[4], 15);
    } while (p[3].count + p[4].count < 100 && lo_random_below(&run->random, 4));
    lo_poly_multiply(work, &p[0], &p[2], &p[3]);
    lo_poly_multiply(work, &p[1], &p[2], &p[4]);

    lo_poly_copy(work, &p[2], &p[0]);
    lo_poly_copy(work, &p[3], &p[1]);
    while (p[3].count > 0) {
        naive_reduce(run, &p[2], &p[3]);
        lo_poly_swap(&p[2], &p[3]);
    }
    for (int with_cofactor = 0; with_cofactor < 2; with_cofactor++) {
        lo_poly_copy(work, &p[3], &p[0]);
        lo_poly_copy(work, &p[4], &p[1]);
        lo_poly_gcd(work, &p[3], &p[4], with_cofactor ? &p[5] : NULL);
        expect_equal(&p[3], &p[2]);
    }
    lo_poly_multiply_add(work, &p[3], &p[5], &p[0]);
    naive_reduce(run, &p[3], &p[1]);
    require(p[3].count == 0);
}

/* Walks the recurrence, and sums the f_i that a random row selects. */
static void check_fibonacci(bench *run) {
    lo_poly *row = &run->polys[0];
    lo_poly *sum = &run->polys[1];
    lo_poly *current = &run->polys[2];
    lo_poly *previous = &run->polys[3];
    lo_poly *made = &run->polys[4];
    lo_poly_work *work = &run->work;
    randomise(run, row, 12);
    lo_poly_set_word(work, current, 1);
    sum->count = previous->count = 0;
    for (size_t i = 0; i < lo_poly_length(row); i++) {
        if (lo_bit(row->words, i)) {
            lo_poly_add(work, sum, current, 0);
        }
        lo_poly_add(work, previous, current, 1);
        lo_poly_swap(previous, current);
    }
    lo_fibonacci(work, lo_poly_length(row), LO_AT_X, NULL, made, &run->polys[5]);
    expect_equal(made, current);
    expect_equal(&run->polys[5], previous);
    lo_poly_copy(work, made, row);
    lo_fibonacci_to_powers(work, made);
    expect_equal(made, sum);
    lo_fibonacci_from_powers(work, made);
    expect_equal(made, row);
}

/* The short cuts of the nullity, against the GCD of the two whole polynomials. */
static void check_nullity(bench *run) {
    lo_poly *p = run->polys;
    size_t factor = 1 + (size_t)lo_random_below(&run->random, 200);
    size_t rows = factor * (2 + (size_t)lo_random_below(&run->random, 100)) - 1;
    size_t cols = factor * (2 + (size_t)lo_random_below(&run->random, 100)) - 1;
    cols = lo_random_below(&run->random, 2) ? rows : cols;
    size_t nullity = 0;
    assert_ok(lo_plain_nullity(rows, cols, &run->control, &nullity));
    lo_fibonacci(&run->work, rows, LO_AT_X_PLUS_1, NULL, &p[0], &p[2]);
    lo_fibonacci(&run->work, cols, LO_AT_X, NULL, &p[1], &p[2]);
    lo_poly_gcd(&run->work, &p[0], &p[1], NULL);
    assert_int_equal(nullity, lo_poly_length(&p[0]) - 1);
}

static void products(void **state) {
    (void)state;
    on_every_cpu(check_product, 400);
}

static void divisions(void **state) {
    (void)state;
    on_every_cpu(check_division, 400);
}

static void common_divisors(void **state) {
    (void)state;
    on_every_cpu(check_gcd, 150);
}

static void fibonacci_polynomials(void **state) {
    (void)state;
    on_every_cpu(check_fibonacci, 300);
}

static void nullities(void **state) {
    (void)state;
    on_every_cpu(check_nullity, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(products),        cmocka_unit_test(divisions),
        cmocka_unit_test(common_divisors), cmocka_unit_test(fibonacci_polynomials),
        cmocka_unit_test(nullities),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
