/* Lamps against trying every set of columns, and the one-pass reader against the general one. */
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

enum { MAX_ROWS = 70, MAX_COLS = 200, SMALL = 6 };

typedef struct {
    size_t rows;
    size_t cols;
    uint8_t lit[MAX_ROWS][MAX_COLS];
} table;

static void fill(lo_random *random, table *lamps, size_t rows, size_t cols) {
    lamps->rows = rows;
    lamps->cols = cols;
    for (size_t row = 0; row < rows; row++) {
        size_t like = lo_random_below(random, 2 * row + 1);
        for (size_t col = 0; col < cols; col++) {
            lamps->lit[row][col] = like < row ? lamps->lit[like][col] : lo_random_next(random) % 2;
        }
    }
}

static lightsout_lamps *build(const table *source) {
    lightsout_lamps *lamps = NULL;
    assert_ok(lightsout_lamps_new(source->cols, &lamps, NULL));
    for (size_t row = 0; row < source->rows; row++) {
        assert_ok(lightsout_lamps_add_row(lamps, source->lit[row], NULL));
    }
    return lamps;
}

/* The rows that are lit once the columns in `flipped` are, as a mask. */
static unsigned lit_after(const table *lamps, unsigned flipped) {
    unsigned rows = 0;
    for (size_t row = 0; row < lamps->rows; row++) {
        unsigned all = 1;
        for (size_t col = 0; col < lamps->cols; col++) {
            all &= lamps->lit[row][col] ^ (flipped >> col & 1);
        }
        rows |= all << row;
    }
    return rows;
}

/* Walks every sequence of presses, and gives the best rows: the most, and then the first. */
static unsigned best_by_walking(const table *lamps, unsigned presses) {
    uint64_t reached = 1;
    for (; presses > 0; presses--) {
        uint64_t next = 0;
        for (unsigned set = 0; set < 64; set++) {
            for (size_t col = 0; reached >> set & 1 && col < lamps->cols; col++) {
                next |= (uint64_t)1 << (set ^ 1U << col);
            }
        }
        reached = next;
    }
    unsigned best = 0;
    for (unsigned set = 0; set < 64; set++) {
        unsigned rows = reached >> set & 1 ? lit_after(lamps, set) : 0;
        int gain = __builtin_popcount(rows) - __builtin_popcount(best);
        best = gain > 0 || (gain == 0 && (rows & -rows) < (best & -best)) ? rows : best;
    }
    return best;
}

static void agrees_with_walking(void **state) {
    (void)state;
    lo_random random = {1};
    table source;
    for (size_t round = test_rounds(5000); round > 0; round--) {
        fill(&random, &source, 1 + lo_random_below(&random, 8),
             1 + lo_random_below(&random, SMALL));
        unsigned presses = (unsigned)lo_random_below(&random, 9);
        lightsout_lamps *lamps = build(&source);
        uint64_t flips[SMALL];
        size_t lit_rows = 0;
        assert_ok(lightsout_lamps_solve(lamps, presses, &lit_rows, flips, NULL));
        unsigned flipped = 0;
        uint64_t total = 0;
        for (size_t col = 0; col < source.cols; col++) {
            assert_true(col == 0 || flips[col] <= 1);
            flipped |= (unsigned)(flips[col] % 2) << col;
            total += flips[col];
        }
        unsigned best = best_by_walking(&source, presses);
        assert_int_equal(total, presses);
        assert_int_equal(lit_rows, __builtin_popcount(best));
        assert_int_equal(lit_after(&source, flipped), best);
        lightsout_lamps_free(lamps);
    }
}

static void assert_groups(const lightsout_lamps *lamps, const table *source) {
    size_t group = 0;
    for (size_t row = 0; row < source->rows; row++) {
        size_t equal = 0;
        size_t earlier = 0;
        for (size_t other = 0; other < source->rows; other++) {
            bool same = memcmp(source->lit[row], source->lit[other], source->cols) == 0;
            equal += same;
            earlier += same && other < row;
        }
        if (earlier == 0) {
            uint8_t lit[MAX_COLS];
            size_t first = 0;
            assert_int_equal(lightsout_lamps_group(lamps, group++, &first, lit), equal);
            assert_int_equal(first, row);
            assert_memory_equal(lit, source->lit[row], source->cols);
        }
    }
    assert_int_equal(lightsout_lamps_groups(lamps), group);
    assert_int_equal(lightsout_lamps_cols(lamps), source->cols);
}

static void text_gives_the_same_groups(void **state) {
    (void)state;
    static const size_t WIDTHS[] = {3, 31, 32, 33, 63, 64, 65, 127, 128, 129, MAX_COLS};
    lo_random random = {2};
    table source;
    char text[MAX_ROWS * (MAX_COLS + 3) + 100];
    lightsout_reader *reader = lightsout_reader_new();
    for (size_t round = test_rounds(1500); round > 0; round--) {
        fill(&random, &source, 1 + lo_random_below(&random, MAX_ROWS), WIDTHS[round % 11]);
        bool contest = round % 2;
        const char *line_end = round % 3 ? "\n" : "\r\n";
        size_t indented = lo_random_below(&random, 3 * source.rows);
        char *end = text + (contest ? sprintf(text, "%zu %zu\n", source.rows, source.cols) : 0);
        for (size_t row = 0; row < source.rows; row++) {
            end += sprintf(end, "%s%s", row ? line_end : "", row == indented ? " " : "");
            for (size_t col = 0; col < source.cols; col++) {
                *end++ = (char)('0' + source.lit[row][col]);
            }
        }
        end += contest ? sprintf(end, "\n101\n") : 0;
        lightsout_lamps *lamps = NULL;
        uint64_t presses = 0;
        assert_ok(
            lightsout_reader_lamps(reader, text, (size_t)(end - text), &lamps, &presses, NULL));
        assert_int_equal(presses, contest ? 101 : UINT64_MAX);
        assert_groups(lamps, &source);
        lightsout_lamps_free(lamps);
    }
    lightsout_reader_free(reader);
}

static void bad_rows_are_refused(void **state) {
    (void)state;
    lightsout_lamps *lamps = NULL;
    assert_int_equal(lightsout_lamps_new(0, &lamps, NULL), LIGHTSOUT_ERROR_ARGUMENT);
    assert_ok(lightsout_lamps_new(2, &lamps, NULL));
    assert_int_equal(lightsout_lamps_add_row(lamps, (const uint8_t[]){1, 2}, NULL),
                     LIGHTSOUT_ERROR_ARGUMENT);
    assert_int_equal(lightsout_lamps_rows(lamps), 0);
    lightsout_lamps_free(lamps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_walking),
        cmocka_unit_test(text_gives_the_same_groups),
        cmocka_unit_test(bad_rows_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
