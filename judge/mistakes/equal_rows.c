#include "judge/mistakes/algorithms.h"

typedef struct {
    size_t first, end;
} range;

static range range_of(size_t length, uint32_t slips, bool columns) {
    slips = columns == !!(slips & ROWS_SKIPS_COLUMNS) ? slips : 0;
    return (range){!!(slips & ROWS_SKIPS_FIRST), length - !!(slips & ROWS_SKIPS_LAST)};
}

static const uint8_t *row_of(const judge_case *item, size_t row) {
    return item->board + row * item->size.cols;
}

static int zeros_of(const judge_case *item, size_t row, uint32_t slips) {
    range cols = range_of(item->size.cols, slips, true);
    int zeros = 0;
    for (size_t col = cols.first; col < cols.end && !(slips & ROWS_NO_ZEROS); col++) {
        zeros += !row_of(item, row)[col];
    }
    return zeros;
}

static bool can_be_lit(const judge_case *item, size_t row, uint32_t slips) {
    int zeros = zeros_of(item, row, slips);
    int k = (int)(slips & ROWS_K_CAPPED       ? judge_min(item->flips, item->size.cols)
                  : slips & ROWS_K_MODULO_TWO ? item->flips % 2
                                              : item->flips);
    k += !!(slips & ROWS_K_MORE);
    bool enough = slips & ROWS_BELOW_K      ? zeros < k
                  : slips & ROWS_AT_LEAST_K ? zeros >= k
                  : slips & ROWS_EXACTLY_K  ? zeros == k
                                            : zeros <= k || slips & ROWS_NO_BOUND;
    int spare = slips & ROWS_PARITY_OF_ZEROS ? zeros : slips & ROWS_PARITY_OF_K ? k : k - zeros;
    bool even = slips & ROWS_ANY_PARITY || (spare % 2 == 0) != !!(slips & ROWS_ODD);
    if ((slips & ROWS_NEEDS_K && k == 0) || (slips & ROWS_NEEDS_ZEROS && zeros == 0) ||
        (slips & ROWS_NEEDS_SMALL_K && item->flips > item->size.cols)) {
        return false;
    }
    return item->problem->max_flips == 0 || (slips & ROWS_EITHER ? enough || even : enough && even);
}

static bool are_alike(const judge_case *item, size_t a, size_t b, uint32_t slips) {
    if (slips & ROWS_ALL_ALIKE) {
        return can_be_lit(item, b, slips);
    }
    if (slips & ROWS_BY_ZEROS) {
        return zeros_of(item, a, slips) == zeros_of(item, b, slips);
    }
    const uint8_t *first = row_of(item, a);
    const uint8_t *second = row_of(item, b);
    bool opposites = item->problem->question == JUDGE_UNIFORM_ROWS && !(slips & ROWS_NO_OPPOSITES);
    int difference = opposites ? first[0] ^ second[0] : 0;
    range cols = range_of(item->size.cols, slips, true);
    while (cols.first < cols.end && (first[cols.first] ^ second[cols.first]) == difference) {
        cols.first++;
    }
    return cols.first >= cols.end;
}

bool judge_equal_rows(judge_case *item, uint32_t slips) {
    range rows = range_of(item->size.rows, slips, false);
    size_t best = 0;
    size_t count = 0;
    for (size_t row = rows.first; row < rows.end && !(best && slips & ROWS_TAKES_FIRST); row++) {
        if (!can_be_lit(item, row, slips)) {
            continue;
        }
        count = slips & ROWS_KEEPS_COUNT ? count : 0;
        for (size_t other = rows.first; other < rows.end; other++) {
            count += other == row ? !(slips & ROWS_NOT_ITSELF) : are_alike(item, row, other, slips);
        }
        best = slips & ROWS_TAKES_LAST ? count : judge_max(best, count);
    }
    item->answer = (judge_answer){.possible = true, .value = best};
    return true;
}
