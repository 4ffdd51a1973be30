#include "format/matrix/matrix.h"

#include "base/memory.h"
#include "format/graph/graph.h"
#include "format/text/words.h"
#include "format/wiring/steps.h"

#include <stdlib.h>

enum { MAX_ENTRY = 1000000000, MAX_EXPONENT = 400 };

lightsout_status lo_size_matrix(lo_matrix *matrix, uint64_t rows, uint64_t cols, size_t line,
                                lightsout_error *error) {
    if (rows == 0 || cols == 0 || rows > LO_MAX_VERTICES || cols > LO_MAX_VERTICES) {
        lo_describe(error, line, 0, "a matrix must have from 1 to %d rows and columns",
                    LO_MAX_VERTICES);
        return rows && cols ? LIGHTSOUT_ERROR_LIMIT : LIGHTSOUT_ERROR_INPUT;
    }
    matrix->rows = (size_t)rows;
    matrix->cols = (size_t)cols;
    return LIGHTSOUT_OK;
}

lightsout_status lo_add_entry(lo_matrix *matrix, size_t row, size_t col, int32_t value,
                              lightsout_error *error) {
    if (value == 0) {
        return LIGHTSOUT_OK;
    }
    lo_matrix_entry *entries =
        lo_grow(matrix->entries, &matrix->capacity, matrix->count + 1, sizeof *entries);
    if (!entries) {
        return lo_out_of_memory(error);
    }
    matrix->entries = entries;
    entries[matrix->count++] = (lo_matrix_entry){(uint32_t)row, (uint32_t)col, value};
    return LIGHTSOUT_OK;
}

/* True for a minus. */
static bool take_sign(lo_text *word) {
    return !lo_take(word, "+") && lo_take(word, "-");
}

/* Takes digits with a point, as `digits` times 10 to the `power`. `digits` does not end in 0. */
static bool take_decimal(lo_text *word, int64_t *digits, int64_t *power) {
    bool any = false;
    bool past_point = false;
    int64_t zeros = 0;
    for (; lo_is_digit(lo_peek(*word)) || (lo_peek(*word) == '.' && !past_point); word->at++) {
        if (*word->at == '.') {
            past_point = true;
            continue;
        }
        any = true;
        *power -= past_point;
        for (zeros++; *word->at != '0' && zeros > 0; zeros--) {
            *digits = *digits > MAX_ENTRY ? *digits : *digits * 10;
        }
        *digits += *word->at - '0';
    }
    *power += zeros;
    return any;
}

lightsout_status lo_read_entry(lo_text word, int32_t *value, lightsout_error *error) {
    lo_text rest = word;
    bool negative = take_sign(&rest);
    int64_t digits = 0;
    int64_t power = 0;
    bool good = take_decimal(&rest, &digits, &power);
    if (lo_take(&rest, "e")) {
        bool smaller = take_sign(&rest);
        uint64_t exponent = 0;
        good = good && lo_take_number(&rest, &exponent) && exponent <= MAX_EXPONENT;
        power += !good ? 0 : smaller ? -(int64_t)exponent : (int64_t)exponent;
    }
    for (; power > 0 && digits <= MAX_ENTRY; power--) {
        digits *= 10;
    }
    if (!good || rest.at < rest.end || digits > MAX_ENTRY || (power < 0 && digits != 0)) {
        return LO_FAIL_IN(error, word, "'%.*s' is not a whole number from -%d to %d",
                          LO_SHOWN(word), MAX_ENTRY, MAX_ENTRY);
    }
    *value = (int32_t)(negative ? -digits : digits);
    return LIGHTSOUT_OK;
}

static int by_column(const void *left, const void *right) {
    const lo_matrix_entry *first = left;
    const lo_matrix_entry *second = right;
    if (first->col != second->col) {
        return first->col < second->col ? -1 : 1;
    }
    return (first->row > second->row) - (first->row < second->row);
}

void lo_sort_matrix(lo_matrix *matrix) {
    if (matrix->count > 0) {
        qsort(matrix->entries, matrix->count, sizeof *matrix->entries, by_column);
    }
}

static lightsout_status add_buttons(const lo_matrix *matrix, lo_steps *steps,
                                    lightsout_puzzle *puzzle, lightsout_error *error) {
    for (size_t col = 0, next = 0; col < matrix->cols; col++) {
        for (; next < matrix->count && matrix->entries[next].col == col; next++) {
            const lo_matrix_entry *entry = &matrix->entries[next];
            LO_TRY(lo_add_step(steps, entry->row, entry->value, error));
        }
        LO_TRY(lo_make_button(steps, puzzle, error));
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_matrix_puzzle(lo_matrix *matrix, const lo_dials *dials,
                                  lightsout_puzzle **puzzle, lightsout_error *error) {
    unsigned states = lo_dial_states(dials);
    LO_TRY(lightsout_puzzle_new_wired(matrix->rows, states ? states : 2, puzzle, error));
    LO_TRY(lo_set_dials(*puzzle, dials, error));
    lo_sort_matrix(matrix);
    lo_steps steps = {0};
    lightsout_status status = add_buttons(matrix, &steps, *puzzle, error);
    lo_release_steps(&steps);
    return status;
}

void lo_matrix_release(lo_matrix *matrix) {
    lo_free(matrix->entries);
    *matrix = (lo_matrix){0};
}
