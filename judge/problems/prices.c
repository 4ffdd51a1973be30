/* The best prices solve the dual linear program: maximise the total price of the counters, while
 * the counters of each button cost at most 1. The simplex method starts from all prices 0. */
#include "judge/problems/prices.h"

#include <stdlib.h>

enum { SCALE = 1 << 16, MAX_PRICE = 1 << 10, PIVOTS_A_COLUMN = 8 };

static const double tolerance = 1e-9;

/* A row a button and then the objective; a column a variable that is 0, and then the constants.
 * A price is variable 2i less variable 2i + 1; the buttons' slacks come after those. */
typedef struct {
    size_t rows, cols;
    double *cells;
    size_t in_row[JUDGE_MAX_WIRED], in_col[2 * JUDGE_MAX_WIRED];
} tableau;

static double *row_of(const tableau *table, size_t row) {
    return table->cells + row * (table->cols + 1);
}

static void pivot(tableau *table, size_t row, size_t col) {
    double *chosen = row_of(table, row);
    double inverse = 1 / chosen[col];
    chosen[col] = 1;
    for (size_t i = 0; i <= table->cols; i++) {
        chosen[i] *= inverse;
    }
    for (size_t other = 0; other <= table->rows; other++) {
        double *cells = row_of(table, other);
        double factor = cells[col];
        if (other != row) {
            cells[col] = 0;
            for (size_t i = 0; i <= table->cols; i++) {
                cells[i] -= factor * chosen[i];
            }
        }
    }
    size_t leaving = table->in_row[row];
    table->in_row[row] = table->in_col[col];
    table->in_col[col] = leaving;
}

static bool improve(tableau *table) {
    const double *objective = row_of(table, table->rows);
    size_t col = 0;
    for (size_t i = 1; i < table->cols; i++) {
        col = objective[i] < objective[col] ? i : col;
    }
    size_t row = table->rows;
    double tightest = 0;
    for (size_t i = 0; i < table->rows; i++) {
        const double *cells = row_of(table, i);
        if (cells[col] > tolerance &&
            (row == table->rows || cells[table->cols] < tightest * cells[col])) {
            row = i;
            tightest = cells[table->cols] / cells[col];
        }
    }
    bool improves = objective[col] < -tolerance && row < table->rows;
    if (improves) {
        pivot(table, row, col);
    }
    return improves;
}

static void fill(tableau *table, const judge_case *machine) {
    for (size_t row = 0; row <= table->rows; row++) {
        double *cells = row_of(table, row);
        for (size_t col = 0; col < table->cols; col++) {
            size_t counter = col / 2;
            double value = row < table->rows ? (double)(machine->wires[row] >> counter & 1)
                                             : -(double)machine->counters[counter];
            cells[col] = col % 2 ? -value : value;
            table->in_col[col] = col;
        }
        if (row < table->rows) {
            cells[table->cols] = 1;
            table->in_row[row] = table->cols + row;
        }
    }
}

void judge_price_counters(const judge_case *machine, judge_prices *prices) {
    tableau table = {.rows = machine->buttons, .cols = 2 * machine->size.cols};
    table.cells = judge_zeroed((table.rows + 1) * (table.cols + 1), sizeof(double));
    fill(&table, machine);
    for (size_t left = PIVOTS_A_COLUMN * table.cols; left > 0 && improve(&table);) {
        left--;
    }
    *prices = (judge_prices){.best_button = 1};
    for (size_t row = 0; row < table.rows; row++) {
        size_t variable = table.in_row[row];
        double value = row_of(&table, row)[table.cols];
        if (variable < table.cols && value > 0 && value < MAX_PRICE) {
            prices->of_counter[variable / 2] = (int32_t)(value * (variable % 2 ? -SCALE : SCALE));
        }
    }
    free(table.cells);
    for (size_t button = 0; button < machine->buttons; button++) {
        int64_t earned = 0;
        for (uint64_t rest = machine->wires[button]; rest; rest &= rest - 1) {
            earned += prices->of_counter[__builtin_ctzll(rest)];
        }
        prices->best_button = earned > prices->best_button ? earned : prices->best_button;
    }
}
