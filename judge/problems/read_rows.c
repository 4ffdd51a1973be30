/* Rows of symbols. */
#include "i18n/translate.h"
#include "judge/problems/shapes.h"

#include <stdio.h>
#include <string.h>

static bool expected_symbol(judge_scanner *scanner, const judge_problem *problem) {
    const char *const *symbols = problem->symbols;
    char wanted[64];
    if (judge_states(problem) == 2) {
        snprintf(wanted, sizeof wanted, _("'%s' or '%s'"), symbols[0], symbols[1]);
    } else {
        snprintf(wanted, sizeof wanted, _("%s, %s, %s or %s"), symbols[0], symbols[1], symbols[2],
                 symbols[3]);
    }
    return judge_scan_expected(scanner, wanted);
}

bool judge_read_symbol(judge_scanner *scanner, const judge_problem *problem, size_t length,
                       uint8_t *cell) {
    for (unsigned state = 0; state < judge_states(problem); state++) {
        const char *symbol = problem->symbols[state];
        if (strlen(symbol) == length && length <= (size_t)(scanner->end - scanner->at) &&
            memcmp(scanner->at, symbol, length) == 0) {
            scanner->at += length;
            *cell = (uint8_t)state;
            return true;
        }
    }
    return expected_symbol(scanner, problem);
}

bool judge_wrong_width(judge_scanner *scanner, size_t found, size_t cols) {
    return JUDGE_SCAN_FAIL(scanner, N_("this row should have %zu cells, but has %zu"), cols, found);
}

/* With no branch in the loop, the compiler turns it into vector code. */
static bool convert_row(const char *restrict text, size_t cols, char off, char on,
                        uint8_t *restrict row) {
    uint8_t all_known = 1;
    for (size_t i = 0; i < cols; i++) {
        row[i] = text[i] == on;
        all_known &= (uint8_t)((text[i] == on) | (text[i] == off));
    }
    return all_known;
}

static bool read_tight_row(judge_scanner *scanner, const judge_problem *problem, size_t cols,
                           uint8_t *row) {
    const char *start = scanner->at;
    if (cols <= (size_t)(scanner->end - start) &&
        convert_row(start, cols, problem->symbols[0][0], problem->symbols[1][0], row)) {
        scanner->at += cols;
        if (judge_scan_word_length(scanner) == 0) {
            return true;
        }
        scanner->at = start;
    }
    size_t length = judge_scan_word_length(scanner);
    uint8_t cell = 0;
    for (size_t i = 0; i < judge_max(length, 1); i++) {
        if (!judge_read_symbol(scanner, problem, 1, &cell)) {
            return false;
        }
    }
    return judge_wrong_width(scanner, length, cols);
}

/* A row never runs on to the next line, so that a ragged board is not read as some other one. */
static bool read_spaced_row(judge_scanner *scanner, const judge_problem *problem, size_t cols,
                            uint8_t *row) {
    for (size_t i = 0; i < cols; i++) {
        judge_scanner ahead = *scanner;
        judge_scan_blanks(&ahead);
        if (i > 0 && judge_scan_at_line_end(&ahead)) {
            return judge_wrong_width(scanner, i, cols);
        }
        if ((i > 0 && !judge_scan_space(scanner)) ||
            !judge_read_symbol(scanner, problem, judge_scan_word_length(scanner), &row[i])) {
            return false;
        }
    }
    return true;
}

static bool read_board(judge_scanner *scanner, const judge_case *item, uint8_t *cells) {
    const judge_problem *problem = item->problem;
    size_t cols = item->size.cols;
    for (size_t row = 0; row < item->size.rows; row++, cells += cols) {
        if (!(problem->spaced ? read_spaced_row : read_tight_row)(scanner, problem, cols, cells) ||
            !judge_scan_newline(scanner)) {
            return false;
        }
    }
    return true;
}

static bool read_size(judge_scanner *scanner, const judge_problem *problem, judge_size *size) {
    judge_size min = problem->min;
    judge_size max = problem->max;
    *size = min;
    if (judge_size_is_fixed(problem)) {
        return true;
    }
    if (judge_size_is_one_number(problem)) {
        bool read = judge_scan_number(scanner, N_("the size"), min.cols, max.cols, &size->cols);
        size->rows = problem->square ? size->cols : 1;
        return read && judge_scan_newline(scanner);
    }
    return judge_scan_number(scanner, N_("the number of rows"), min.rows, max.rows, &size->rows) &&
           judge_scan_space(scanner) &&
           judge_scan_number(scanner, N_("the number of columns"), min.cols, max.cols,
                             &size->cols) &&
           judge_scan_newline(scanner);
}

bool judge_read_rows(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
    judge_size size;
    if (!read_size(scanner, problem, &size)) {
        return false;
    }
    judge_case *item = judge_input_add(input, problem, size);
    if (!read_board(scanner, item, item->board) ||
        (item->target && !read_board(scanner, item, item->target))) {
        return false;
    }
    size_t flips = 0;
    bool read = problem->max_flips == 0 ||
                (judge_scan_number(scanner, "K", 0, problem->max_flips, &flips) &&
                 judge_scan_newline(scanner));
    item->flips = (unsigned)flips;
    return read;
}
