/* Plain boards against Gaussian elimination on the whole matrix, and against a replay. */
#include "support/testing.h"

#include "reduce/plain/plain.h"

typedef struct {
    size_t rows;
    size_t cols;
} shape;

static lo_vector new_board(shape size) {
    lo_vector board;
    require(lo_vector_init(&board, size.rows * size.cols, 2));
    return board;
}

static lo_vector random_board(lo_random *random, shape size) {
    lo_vector board = new_board(size);
    for (size_t i = 0; i < board.length; i++) {
        lo_vector_set(&board, i, lo_random_next(random) & 1);
    }
    return board;
}

static void press(shape size, lo_vector *lights, size_t cell) {
    size_t row = cell / size.cols;
    size_t col = cell % size.cols;
    const bool inside[] = {true, row > 0, row + 1 < size.rows, col > 0, col + 1 < size.cols};
    const size_t reached[] = {cell, cell - size.cols, cell + size.cols, cell - 1, cell + 1};
    for (size_t i = 0; i < 5; i++) {
        if (inside[i]) {
            lo_flip_bit(lights->words, reached[i]);
        }
    }
}

static lo_vector effect_of(shape size, const lo_vector *presses) {
    lo_vector lights = new_board(size);
    for (size_t cell = 0; cell < lights.length; cell++) {
        if (lo_bit(presses->words, cell)) {
            press(size, &lights, cell);
        }
    }
    return lights;
}

static size_t nullity_by_elimination(shape size) {
    size_t cells = size.rows * size.cols;
    size_t nullity = 0;
    lo_vector *by_pivot = calloc(cells, sizeof *by_pivot);
    require(by_pivot);
    for (size_t button = 0; button < cells; button++) {
        lo_vector lights = new_board(size);
        press(size, &lights, button);
        size_t pivot = 0;
        for (; pivot < cells && (!lo_bit(lights.words, pivot) || by_pivot[pivot].words); pivot++) {
            if (lo_bit(lights.words, pivot)) {
                lo_vector_add(&lights, &by_pivot[pivot], 1);
            }
        }
        if (pivot < cells) {
            by_pivot[pivot] = lights;
        } else {
            nullity++;
            lo_vector_release(&lights);
        }
    }
    for (size_t i = 0; i < cells; i++) {
        lo_vector_release(&by_pivot[i]);
    }
    free(by_pivot);
    return nullity;
}

static void expect_quiet(shape size, const lo_vector *pattern) {
    lo_vector lights = effect_of(size, pattern);
    require(lo_vector_is_zero(&lights));
    lo_vector_release(&lights);
}

static void expect_clean_padding(const lo_vector *vector) {
    for (size_t i = vector->length; i < 64 * (lo_vector_word_count(vector) + 1); i++) {
        require(!lo_bit(vector->words, i));
    }
}

/* Either answer proves itself. */
static bool expect_answer(lo_plain *plain, shape size, lo_control *control,
                          const lo_vector *change) {
    bool solvable = false;
    lo_vector answer;
    assert_ok(lo_plain_solve(plain, change, control, &solvable, &answer));
    expect_clean_padding(&answer);
    if (solvable) {
        lo_vector lights = effect_of(size, &answer);
        require(lo_vector_compare(&lights, change) == 0);
        lo_vector_release(&lights);
    } else {
        int weight = 0;
        for (size_t i = 0; i < lo_vector_word_count(change); i++) {
            weight ^= __builtin_parityll(answer.words[i] & change->words[i]);
        }
        require(weight == 1);
        expect_quiet(size, &answer);
    }
    lo_vector_release(&answer);
    return solvable;
}

static void expect_kernel(lo_plain *plain, shape size, lo_control *control) {
    lo_span kernel;
    assert_ok(lo_plain_kernel(plain, control, &kernel));
    require(kernel.count == lo_plain_kernel_size(plain));
    for (size_t j = 0; j < kernel.count; j++) {
        require(kernel.pivots[j] == j && kernel.orders[j] == 2);
        for (size_t i = 0; i < kernel.count; i++) {
            require(lo_bit(kernel.generators[j].words, i) == (i == j));
        }
        expect_clean_padding(&kernel.generators[j]);
        expect_quiet(size, &kernel.generators[j]);
    }
    lo_span_release(&kernel);
}

/* Returns the nullity. The CPUs take turns. */
static size_t check_shape(lo_random *random, shape size) {
    lo_settings settings;
    lo_control control;
    lo_settings_init(&settings);
    do {
        settings.cpu = (lo_cpu)lo_random_below(random, LO_CPU_COUNT);
    } while (!lo_cpu_supported(settings.cpu));
    settings.time_limit = 0;
    lo_control_init(&control, &settings, NULL);

    lo_plain *plain = NULL;
    size_t nullity = 0;
    assert_ok(lo_plain_new(size.rows, size.cols, &control, &plain));
    assert_ok(lo_plain_nullity(size.rows, size.cols, &control, &nullity));
    assert_int_equal(nullity, lo_plain_kernel_size(plain));
    for (size_t round = 0; round < 2; round++) {
        lo_vector board = random_board(random, size);
        lo_vector scrambled = effect_of(size, &board);
        require(expect_answer(plain, size, &control, &board) || nullity > 0);
        require(expect_answer(plain, size, &control, &scrambled));
        lo_vector_release(&board);
        lo_vector_release(&scrambled);
    }
    expect_kernel(plain, size, &control);
    lo_plain_free(plain);
    return nullity;
}

static void small_boards_match_elimination(void **state) {
    (void)state;
    lo_random random = {1};
    for (size_t rows = 1; rows <= 24; rows++) {
        for (size_t cols = 1; cols <= 24; cols++) {
            shape size = {rows, cols};
            if (test_takes(rows * 24 + cols)) {
                assert_int_equal(check_shape(&random, size), nullity_by_elimination(size));
            }
        }
    }
}

static void widths_around_a_word_match_elimination(void **state) {
    (void)state;
    lo_random random = {2};
    const size_t sides[] = {62, 63, 64, 65, 127, 128, 129, 191, 192};
    for (size_t i = 0; i < sizeof sides / sizeof sides[0]; i++) {
        for (size_t other = 1; other <= 8; other++) {
            size_t nullity = nullity_by_elimination((shape){sides[i], other});
            assert_int_equal(check_shape(&random, (shape){sides[i], other}), nullity);
            assert_int_equal(check_shape(&random, (shape){other, sides[i]}), nullity);
        }
    }
}

static void larger_boards_prove_their_answers(void **state) {
    (void)state;
    lo_random random = {3};
    const shape sizes[] = {{64, 64},   {79, 79},    {159, 159}, {128, 128},  {512, 510},
                           {513, 513}, {1, 100001}, {99999, 1}, {2, 140003}, {270001, 2},
                           {4, 20004}, {20004, 4},  {64, 129},  {127, 191},  {200, 5000}};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        check_shape(&random, sizes[i]);
    }
    for (size_t round = 0; round < test_rounds(100); round++) {
        size_t rows = 1 + (size_t)lo_random_below(&random, 200);
        check_shape(&random, (shape){rows, 1 + (size_t)lo_random_below(&random, 200)});
    }
}

static void a_huge_kernel_is_refused(void **state) {
    (void)state;
    lo_settings settings;
    lo_control control;
    lo_settings_init(&settings);
    lo_control_init(&control, &settings, NULL);
    lo_plain *plain = NULL;
    lo_span kernel;
    assert_ok(lo_plain_new(2559, 2559, &control, &plain));
    assert_int_equal(lo_plain_kernel_size(plain), 2048);
    assert_int_equal(lo_plain_kernel(plain, &control, &kernel), LIGHTSOUT_ERROR_LIMIT);
    lo_plain_free(plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_match_elimination),
        cmocka_unit_test(widths_around_a_word_match_elimination),
        cmocka_unit_test(larger_boards_prove_their_answers),
        cmocka_unit_test(a_huge_kernel_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
