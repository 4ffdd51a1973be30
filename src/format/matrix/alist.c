/* MacKay's alist: the numbers of columns and rows, their largest weights, all their weights, and
 * then where each column's ones are, and each row's. Lists may be padded with zeros. */
#include "format/matrix/matrix.h"

#include <string.h>

static bool next_number(lo_text *text, uint64_t *number) {
    lo_text comment;
    for (lo_skip_space(text); lo_peek(*text) == '#'; lo_skip_space(text)) {
        lo_next_line(text, &comment);
    }
    return lo_take_number(text, number);
}

static lightsout_status take_count(lo_text *text, uint64_t *number, lightsout_error *error) {
    if (next_number(text, number)) {
        return LIGHTSOUT_OK;
    }
    return text->at == text->end ? LO_FAIL_AT(error, 0, 0, "the alist is cut short")
                                 : LO_FAIL_IN(error, *text, "an alist holds only whole numbers");
}

/* Reads the lists of the columns, or else of the rows. `weights` stands at their lengths. */
static lightsout_status read_lists(lo_text *text, lo_text *weights, bool of_columns,
                                   lo_matrix *matrix, lightsout_error *error) {
    size_t most = of_columns ? matrix->rows : matrix->cols;
    for (size_t list = 0; list < (of_columns ? matrix->cols : matrix->rows); list++) {
        uint64_t weight = 0;
        LO_TRY(take_count(weights, &weight, error));
        for (uint64_t place = 0; weight > 0; weight -= place > 0) {
            LO_TRY(take_count(text, &place, error));
            if (place > most) {
                return LO_FAIL_AT(error, text->line, 0, "expected a number from 1 to %zu", most);
            }
            size_t other = (size_t)place - 1;
            LO_TRY(lo_add_entry(matrix, of_columns ? other : list, of_columns ? list : other,
                                place > 0, error));
        }
    }
    lo_sort_matrix(matrix);
    return LIGHTSOUT_OK;
}

static bool lists_agree(const lo_matrix *by_columns, const lo_matrix *by_rows) {
    size_t size = sizeof *by_rows->entries;
    bool agree = by_columns->count == by_rows->count;
    for (size_t i = 0; agree && i < by_rows->count; i++) {
        agree = memcmp(&by_columns->entries[i], &by_rows->entries[i], size) == 0 &&
                (i == 0 || memcmp(&by_rows->entries[i - 1], &by_rows->entries[i], size) != 0);
    }
    return agree;
}

static lightsout_status read_alist(lo_text text, lo_matrix *matrix, lo_matrix *by_rows,
                                   lightsout_error *error) {
    uint64_t cols = 0;
    uint64_t rows = 0;
    uint64_t number = 0;
    LO_TRY(take_count(&text, &cols, error));
    LO_TRY(take_count(&text, &rows, error));
    LO_TRY(lo_size_matrix(matrix, rows, cols, text.line, error));
    *by_rows = *matrix;
    LO_TRY(take_count(&text, &number, error));
    LO_TRY(take_count(&text, &number, error));
    lo_text weights = text;
    for (uint64_t i = 0; i < cols + rows; i++) {
        LO_TRY(take_count(&text, &number, error));
    }
    LO_TRY(read_lists(&text, &weights, true, matrix, error));
    LO_TRY(read_lists(&text, &weights, false, by_rows, error));
    for (number = 0; number == 0 && next_number(&text, &number);) {
    }
    if (number != 0 || text.at < text.end) {
        return LO_FAIL_AT(error, text.line, 0, "the alist goes on after its last list");
    }
    return lists_agree(matrix, by_rows)
               ? LIGHTSOUT_OK
               : LO_FAIL_AT(error, 0, 0,
                            "the lists of the columns and of the rows must give the same ones, "
                            "each once");
}

lightsout_status lo_read_alist(lo_text text, lo_matrix *matrix, lightsout_error *error) {
    lo_matrix by_rows = {0};
    lightsout_status status = read_alist(text, matrix, &by_rows, error);
    lo_matrix_release(&by_rows);
    return status;
}
