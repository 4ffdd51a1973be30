/* A matrix as a line of JSON. It is read here, so that a bad value is reported with its place. */
#include "i18n/translate.h"
#include "judge/problems/shapes.h"

#include <string.h>

/* Takes a bracket or a comma of JSON if it is next, and the white space around it. */
static bool accept_mark(judge_scanner *scanner, char mark) {
    judge_scan_blanks(scanner);
    judge_scan_slack(scanner);
    bool found = judge_scan_accept(scanner, mark);
    judge_scan_blanks(scanner);
    judge_scan_slack(scanner);
    return found;
}

static bool read_mark(judge_scanner *scanner, char mark) {
    return accept_mark(scanner, mark) || judge_scan_byte(scanner, mark);
}

static bool read_matrix_cells(judge_scanner *scanner, const judge_problem *problem,
                              judge_text *cells, judge_size *size) {
    if (!judge_scan_byte(scanner, '[')) {
        return false;
    }
    do {
        size_t before = cells->size;
        if (!read_mark(scanner, '[')) {
            return false;
        }
        do {
            if (!judge_read_symbol(scanner, problem, 1, (uint8_t *)judge_text_extend(cells, 1))) {
                return false;
            }
        } while (accept_mark(scanner, ','));
        if (!judge_scan_byte(scanner, ']')) {
            return false;
        }
        if (size->rows++ == 0) {
            size->cols = cells->size;
        } else if (cells->size - before != size->cols) {
            return judge_wrong_width(scanner, cells->size - before, size->cols);
        }
    } while (accept_mark(scanner, ','));
    return judge_scan_byte(scanner, ']');
}

static bool check_matrix_size(judge_scanner *scanner, const judge_problem *problem,
                              judge_size size) {
    if (problem->square && size.rows != size.cols) {
        return JUDGE_SCAN_FAIL(scanner, N_("the array is %zux%zu, but must be square"), size.rows,
                               size.cols);
    }
    if (judge_min(size.rows, size.cols) < problem->min.cols ||
        judge_max(size.rows, size.cols) > problem->max.cols) {
        return JUDGE_SCAN_FAIL(scanner,
                               N_("the array is %zux%zu, but its sides must be %zu to %zu"),
                               size.rows, size.cols, problem->min.cols, problem->max.cols);
    }
    return true;
}

bool judge_read_matrix(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
    judge_text cells = {0};
    judge_size size = {0};
    bool read = read_matrix_cells(scanner, problem, &cells, &size) &&
                check_matrix_size(scanner, problem, size) && judge_scan_newline(scanner);
    if (read) {
        memcpy(judge_input_add(input, problem, size)->board, judge_text_string(&cells), cells.size);
    }
    judge_text_free(&cells);
    return read;
}
