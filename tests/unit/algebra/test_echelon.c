/* Dense elimination against the schoolbook method, on every CPU path. */
#include "algebra/echelon.h"
#include "support/spans.h"

static const unsigned STATES[] = {2,  2,  2,  3,  4,  5,   6,   7,   8,   9,   10, 11,
                                  12, 16, 17, 30, 81, 127, 129, 210, 251, 255, 256};

typedef struct {
    lo_random random;
    lo_settings settings;
    lo_control control;
    lo_ring ring;
} bench;

static void prepare(bench *self, unsigned states, unsigned threads) {
    lo_settings_init(&self->settings);
    do {
        self->settings.cpu = (lo_cpu)lo_random_below(&self->random, LO_CPU_COUNT);
    } while (!lo_cpu_supported(self->settings.cpu));
    self->settings.threads = threads;
    self->settings.time_limit = 0;
    lo_control_init(&self->control, &self->settings, NULL);
    lo_ring_init(&self->ring, states, self->settings.cpu);
}

static unsigned below(bench *self, size_t bound) {
    return (unsigned)lo_random_below(&self->random, bound);
}

/* Dense, sparse or banded, with dependent rows, and with columns and rows that hold no unit. */
static lo_span random_matrix(bench *self, size_t rows, size_t columns) {
    unsigned states = self->ring.states;
    lo_span matrix;
    require(lo_span_init(&matrix, rows, columns, states));
    unsigned sparseness = below(self, 2) ? 1 : 1 + below(self, 40);
    bool banded = below(self, 3) == 0;
    bool few_units = below(self, 3) == 0;
    for (size_t row = 0; row < rows; row++) {
        unsigned scale = few_units ? self->ring.divisor[below(self, states)] : 1;
        for (size_t column = banded ? row * columns / rows : 0; column < columns; column++) {
            unsigned value = below(self, sparseness) ? 0 : below(self, states);
            value *= few_units ? scale * self->ring.divisor[column % states] : 1;
            lo_vector_set(&matrix.generators[row], column, value % states);
        }
        if (row > 0 && below(self, 8) == 0) {
            lo_vector_assign(&matrix.generators[row], &matrix.generators[below(self, row)]);
            lo_vector_add(&matrix.generators[row], &matrix.generators[row - 1],
                          below(self, states));
        }
    }
    return matrix;
}

static lo_span copy_of(const lo_span *matrix, size_t columns, unsigned states) {
    lo_span copy;
    require(lo_span_init(&copy, matrix->count, columns, states));
    for (size_t row = 0; row < matrix->count; row++) {
        lo_vector_assign(&copy.generators[row], &matrix->generators[row]);
    }
    return copy;
}

static void combine(const lo_span *matrix, const lo_vector *combination, lo_vector *sum) {
    lo_vector_fill(sum, 0);
    for (size_t row = 0; row < matrix->count; row++) {
        lo_vector_add(sum, &matrix->generators[row], lo_vector_get(combination, row));
    }
}

static unsigned dot(const lo_vector *left, const lo_vector *right) {
    unsigned sum = 0;
    for (size_t i = 0; i < left->length; i++) {
        sum += lo_vector_get(left, i) * lo_vector_get(right, i);
    }
    return sum % left->states;
}

/* Either answer proves itself. */
static void check_solving(bench *self, const lo_span *matrix, lo_echelon *echelon, bool reachable) {
    unsigned states = self->ring.states;
    lo_vector combination;
    lo_vector wanted;
    lo_vector work;
    require(lo_vector_init(&combination, matrix->count, states));
    require(lo_vector_init(&wanted, echelon->columns, states));
    for (size_t row = 0; row < matrix->count; row++) {
        lo_vector_set(&combination, row, below(self, states));
    }
    combine(matrix, &combination, &wanted);
    if (!reachable) {
        lo_vector_set(&wanted, below(self, wanted.length), below(self, states));
    }
    require(lo_vector_clone(&work, &wanted));
    size_t column = lo_echelon_solve(echelon, &work, &combination);
    if (column == echelon->columns) {
        combine(matrix, &combination, &work);
        require(lo_vector_compare(&work, &wanted) == 0);
    } else {
        lo_echelon_orthogonal(echelon, column, &work);
        require(!reachable && dot(&work, &wanted) != 0);
        for (size_t row = 0; row < matrix->count; row++) {
            require(dot(&work, &matrix->generators[row]) == 0);
        }
    }
    lo_vector_release(&combination);
    lo_vector_release(&wanted);
    lo_vector_release(&work);
}

static void check_matrix(bench *self, size_t rows, size_t columns) {
    unsigned states = self->ring.states;
    lo_span matrix = random_matrix(self, rows, columns);
    lo_span copy = copy_of(&matrix, columns, states);
    lo_echelon echelon;
    assert_ok(lo_echelon_init(&echelon, &self->ring, &copy, columns, &self->control));
    for (int round = 0; round < 4; round++) {
        check_solving(self, &matrix, &echelon, round == 0);
    }
    lo_span expected = naive_span(&matrix, columns, states, 0);
    require(echelon.rank == expected.count);
    assert_ok(lo_span_reduce(&matrix, &self->ring, &self->control));
    assert_same_span(&matrix, &expected);
    lo_echelon_release(&echelon);
    lo_span_release(&expected);
    lo_span_release(&matrix);
}

static void test_small_matrices(void **state) {
    (void)state;
    bench self = {.random = {1}};
    for (size_t round = 0; round < test_rounds(3000); round++) {
        prepare(&self, 2 + (unsigned)(round % 255), 1);
        check_matrix(&self, below(&self, 14), 1 + below(&self, 14));
    }
}

static void test_sizes_around_words_and_strips(void **state) {
    (void)state;
    static const size_t SIDES[] = {1, 63, 64, 65, 127, 128, 129, 150, 511, 512, 513, 1023, 1025};
    bench self = {.random = {2}};
    for (size_t round = 0; round < test_rounds(300); round++) {
        unsigned states = STATES[round % (sizeof STATES / sizeof *STATES)];
        size_t choices = states == 2 ? sizeof SIDES / sizeof *SIDES : 8;
        prepare(&self, states, 1);
        check_matrix(&self, SIDES[below(&self, choices)], SIDES[below(&self, choices)]);
    }
}

static void test_matrices_wide_enough_for_threads(void **state) {
    (void)state;
    bench self = {.random = {3}};
    for (size_t round = 0; round < test_rounds(4); round++) {
        unsigned states = round % 2 ? 2 : 4 + (unsigned)round % 3;
        size_t columns = states == 2 ? 640001 : 80001;
        prepare(&self, states, 3);
        lo_span matrix;
        require(lo_span_init(&matrix, 100, columns, states));
        for (size_t row = 0; row < matrix.count; row++) {
            for (size_t word = 0; word < 10000; word++) {
                uint64_t mask = states == 2 ? UINT64_MAX : 0x0303030303030303U;
                matrix.generators[row].words[word] = lo_random_next(&self.random) & mask;
            }
        }
        lo_span alone = copy_of(&matrix, columns, states);
        assert_ok(lo_span_reduce(&matrix, &self.ring, &self.control));
        prepare(&self, states, 1);
        assert_ok(lo_span_reduce(&alone, &self.ring, &self.control));
        assert_same_span(&matrix, &alone);
        lo_span_release(&matrix);
        lo_span_release(&alone);
    }
}

static void test_every_product_on_every_cpu(void **state) {
    (void)state;
    for (lo_cpu cpu = 0; cpu < LO_CPU_COUNT; cpu++) {
        for (unsigned states = 3; states <= 256 && lo_cpu_supported(cpu); states++) {
            for (unsigned times = 1; times < states; times++) {
                if (!test_takes(states * 256 + times)) {
                    continue;
                }
                uint64_t row[33];
                uint64_t other[33];
                for (unsigned i = 0; i < sizeof row; i++) {
                    ((uint8_t *)row)[i] = (uint8_t)((i * 7 + times) % states);
                    ((uint8_t *)other)[i] = (uint8_t)(i % states);
                }
                lo_linear_kernels_for(cpu)->add(states, row, other, 33, times);
                for (unsigned i = 0; i < sizeof row; i++) {
                    require(((uint8_t *)row)[i] == (i * 7 + times + i * times) % states);
                }
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_small_matrices),
        cmocka_unit_test(test_sizes_around_words_and_strips),
        cmocka_unit_test(test_matrices_wide_enough_for_threads),
        cmocka_unit_test(test_every_product_on_every_cpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
