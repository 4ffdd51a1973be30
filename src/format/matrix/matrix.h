/* Matrices as wiring: a row is a light, a column is a button, and an entry is a step. */
#ifndef LO_FORMAT_MATRIX_H
#define LO_FORMAT_MATRIX_H

#include "format/wiring/dials.h"

typedef struct {
    uint32_t row;
    uint32_t col;
    int32_t value;
} lo_matrix_entry;

typedef struct {
    size_t rows;
    size_t cols;
    lo_matrix_entry *entries; /* none is 0; those in one place add up */
    size_t count;
    size_t capacity;
} lo_matrix;

lightsout_status lo_size_matrix(lo_matrix *matrix, uint64_t rows, uint64_t cols, size_t line,
                                lightsout_error *error);
lightsout_status lo_add_entry(lo_matrix *matrix, size_t row, size_t col, int32_t value,
                              lightsout_error *error);
/* A word such as -2, 1.0 or 1.000e+00. Anything else is refused. */
lightsout_status lo_read_entry(lo_text word, int32_t *value, lightsout_error *error);
/* By column, and then by row. */
void lo_sort_matrix(lo_matrix *matrix);
/* All off. Free the puzzle even after a failure. */
lightsout_status lo_matrix_puzzle(lo_matrix *matrix, const lo_dials *dials,
                                  lightsout_puzzle **puzzle, lightsout_error *error);
void lo_matrix_release(lo_matrix *matrix);

bool lo_is_matrix_market(lo_text text);

/* Each fills a zeroed matrix. Release it even after a failure. */
typedef lightsout_status lo_read_matrix_fn(lo_text text, lo_matrix *matrix, lightsout_error *error);
lo_read_matrix_fn lo_read_number_rows, lo_read_matrix_market, lo_read_alist;

#endif
