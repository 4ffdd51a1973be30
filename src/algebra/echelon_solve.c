#include "algebra/echelon.h"

#include <string.h>

static void clear(lo_vector *vector) {
    memset(vector->words, 0, lo_vector_word_count(vector) * sizeof(uint64_t));
}

static size_t pivots_before(const lo_echelon *echelon, size_t column) {
    size_t low = 0;
    for (size_t high = echelon->rank; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (echelon->pivots[middle] < column) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static unsigned lead_of_row(const lo_echelon *echelon, size_t row) {
    return lo_vector_get(&echelon->rows[row], echelon->pivots[row]);
}

static unsigned divide_by_lead(const lo_echelon *echelon, size_t row, unsigned value) {
    return echelon->ring->prime ? value : value / lead_of_row(echelon, row);
}

unsigned lo_echelon_lead(const lo_echelon *echelon, size_t column) {
    size_t row = pivots_before(echelon, column);
    bool has_pivot = row < echelon->rank && echelon->pivots[row] == column;
    return has_pivot ? lead_of_row(echelon, row) : echelon->ring->states;
}

/* Turns `mix`, a combination of the final rows, into the same vector from the matrix's rows. */
static void undo_steps(lo_echelon *echelon, lo_vector *combination) {
    const lo_ring *ring = echelon->ring;
    lo_vector *mix = &echelon->mix;
    for (size_t i = echelon->step_count; i-- > 0;) {
        const lo_row_step *step = &echelon->steps[i];
        unsigned value = lo_vector_get(mix, step->row);
        if (step->words == 0) {
            lo_vector_set(mix, step->row, lo_vector_get(mix, step->other));
            lo_vector_set(mix, step->other, value);
            continue;
        }
        value += lo_row_dot(ring, echelon->pool + step->multipliers, mix->words + step->first_word,
                            step->words);
        lo_vector_set(mix, step->row, value < ring->states ? value : value - ring->states);
    }
    for (size_t row = 0; row < echelon->count; row++) {
        if (echelon->origins[row] != LO_ADDED_ROW) {
            lo_vector_set(combination, echelon->origins[row], lo_vector_get(mix, row));
        }
    }
}

size_t lo_echelon_solve(lo_echelon *echelon, lo_vector *wanted, lo_vector *combination) {
    const lo_ring *ring = echelon->ring;
    size_t words = lo_vector_word_count(wanted);
    clear(&echelon->mix);
    for (size_t row = 0; row < echelon->rank; row++) {
        size_t skipped = lo_word_of(ring, echelon->pivots[row]);
        unsigned times = divide_by_lead(echelon, row, lo_vector_get(wanted, echelon->pivots[row]));
        lo_vector_set(&echelon->mix, row, times);
        lo_row_add(ring, wanted->words + skipped, echelon->rows[row].words + skipped,
                   words - skipped, lo_negate(ring, times));
    }
    size_t left_over = lo_row_first(ring, wanted->words, words);
    if (left_over < echelon->columns) {
        return left_over;
    }
    undo_steps(echelon, combination);
    return echelon->columns;
}

void lo_echelon_relation(lo_echelon *echelon, size_t row, lo_vector *combination) {
    clear(&echelon->mix);
    lo_vector_set(&echelon->mix, row, 1);
    undo_steps(echelon, combination);
}

/* Each division is exact: states / lead times a row is a combination of later rows, whose sums
 * are 0 already. What lo_echelon_solve left is 0 before `column` and no multiple of the lead
 * there, so its sum is not 0. */
void lo_echelon_orthogonal(const lo_echelon *echelon, size_t column, lo_vector *weights) {
    const lo_ring *ring = echelon->ring;
    size_t words = lo_words_for(ring, column + 1);
    clear(weights);
    lo_vector_set(weights, column, ring->states / lo_echelon_lead(echelon, column));
    for (size_t row = pivots_before(echelon, column); row-- > 0;) {
        size_t skipped = lo_word_of(ring, echelon->pivots[row]);
        unsigned sum = lo_row_dot(ring, echelon->rows[row].words + skipped,
                                  weights->words + skipped, words - skipped);
        lo_vector_set(weights, echelon->pivots[row],
                      divide_by_lead(echelon, row, lo_negate(ring, sum)));
    }
}
