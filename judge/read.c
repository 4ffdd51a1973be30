/* The input shapes. Each reader starts on its first value and ends after its last line. */
#include "i18n/translate.h"
#include "judge/input.h"
#include "judge/scan.h"
#include "judge/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_UNBOUNDED_CASES = 100000 };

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

/* Reads the symbol that is the next `length` bytes. */
static bool read_symbol(judge_scanner *scanner, const judge_problem *problem, size_t length,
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

static bool wrong_width(judge_scanner *scanner, size_t found, size_t cols) {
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
        if (!read_symbol(scanner, problem, 1, &cell)) {
            return false;
        }
    }
    return wrong_width(scanner, length, cols);
}

/* A row never runs on to the next line, so that a ragged board is not read as some other one. */
static bool read_spaced_row(judge_scanner *scanner, const judge_problem *problem, size_t cols,
                            uint8_t *row) {
    for (size_t i = 0; i < cols; i++) {
        judge_scanner ahead = *scanner;
        judge_scan_blanks(&ahead);
        if (i > 0 && judge_scan_at_line_end(&ahead)) {
            return wrong_width(scanner, i, cols);
        }
        if ((i > 0 && !judge_scan_space(scanner)) ||
            !read_symbol(scanner, problem, judge_scan_word_length(scanner), &row[i])) {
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

static bool read_rows(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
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
            if (!read_symbol(scanner, problem, 1, (uint8_t *)judge_text_extend(cells, 1))) {
                return false;
            }
        } while (accept_mark(scanner, ','));
        if (!judge_scan_byte(scanner, ']')) {
            return false;
        }
        if (size->rows++ == 0) {
            size->cols = cells->size;
        } else if (cells->size - before != size->cols) {
            return wrong_width(scanner, cells->size - before, size->cols);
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

static bool read_matrix(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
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

static bool read_light(judge_scanner *scanner, size_t min, size_t max, size_t *light) {
    return judge_scan_number(scanner, N_("a light"), min, max, light);
}

static bool read_arcs(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
    if (!read_rows(scanner, problem, input)) {
        return false;
    }
    judge_case *item = &input->cases[input->count - 1];
    for (;;) {
        size_t from = 0;
        size_t to = 0;
        if (!read_light(scanner, 0, item->buttons, &from) || !judge_scan_space(scanner) ||
            !read_light(scanner, from ? 1 : 0, from ? item->buttons : 0, &to) ||
            !judge_scan_newline(scanner)) {
            return false;
        }
        if (from == 0) {
            return true;
        }
        judge_case_link(item, from - 1, to - 1, true);
    }
}

static bool read_edges(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
    size_t lights = 0;
    size_t edges = 0;
    if (!judge_scan_number(scanner, N_("the size"), problem->min.cols, problem->max.cols,
                           &lights) ||
        !judge_scan_space(scanner) ||
        !judge_scan_number(scanner, N_("the number of edges"), 1, lights * (lights - 1) / 2,
                           &edges)) {
        return false;
    }
    judge_case *item = judge_input_add(input, problem, (judge_size){1, lights});
    while (edges-- > 0) {
        size_t from = 0;
        size_t to = 0;
        if (!judge_scan_newline(scanner) || !read_light(scanner, 1, lights, &from) ||
            !judge_scan_space(scanner) || !read_light(scanner, 1, lights, &to)) {
            return false;
        }
        if (from == to) {
            return JUDGE_SCAN_FAIL(scanner, N_("this edge joins light %zu to itself"), from);
        }
        if (item->wires[from - 1] >> (to - 1) & 1) {
            return JUDGE_SCAN_FAIL(scanner, N_("the edge %zu %zu is listed twice"), from, to);
        }
        judge_case_link(item, from - 1, to - 1, true);
    }
    return judge_scan_newline(scanner);
}

static bool accept_in_list(judge_scanner *scanner, char mark) {
    judge_scan_slack(scanner);
    bool found = judge_scan_accept(scanner, mark);
    judge_scan_slack(scanner);
    return found;
}

/* After the opening bracket. */
static bool read_button(judge_scanner *scanner, judge_case *item) {
    if (item->buttons == JUDGE_MAX_WIRED) {
        return JUDGE_SCAN_FAIL(scanner, N_("a machine may have at most %d buttons"),
                               JUDGE_MAX_WIRED);
    }
    do {
        size_t light = 0;
        if (!read_light(scanner, 0, item->size.cols - 1, &light)) {
            return false;
        }
        if (item->wires[item->buttons] >> light & 1) {
            return JUDGE_SCAN_FAIL(scanner, N_("this button lists light %zu twice"), light);
        }
        judge_case_link(item, item->buttons, light, true);
    } while (accept_in_list(scanner, ','));
    item->buttons++;
    return judge_scan_byte(scanner, ')') && judge_scan_space(scanner);
}

static bool read_counters(judge_scanner *scanner, judge_case *item) {
    size_t count = 0;
    if (!accept_in_list(scanner, '{')) {
        return judge_scan_byte(scanner, '{');
    }
    do {
        size_t value = 0;
        if (!judge_scan_number(scanner, N_("a counter"), 0, JUDGE_MAX_COUNTER, &value)) {
            return false;
        }
        item->counters[count++ % JUDGE_MAX_WIRED] = (uint32_t)value;
    } while (accept_in_list(scanner, ','));
    return judge_scan_byte(scanner, '}') &&
           (count == item->size.cols ||
            JUDGE_SCAN_FAIL(scanner, N_("this machine should have %zu counters, but has %zu"),
                            item->size.cols, count));
}

static bool read_machine(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
    uint8_t lights[JUDGE_MAX_WIRED];
    size_t count = 0;
    if (!judge_scan_byte(scanner, '[')) {
        return false;
    }
    do {
        if (count == JUDGE_MAX_WIRED) {
            return JUDGE_SCAN_FAIL(scanner, N_("a machine may have at most %d lights"),
                                   JUDGE_MAX_WIRED);
        }
        if (!read_symbol(scanner, problem, 1, &lights[count++])) {
            return false;
        }
    } while (!judge_scan_accept(scanner, ']'));
    judge_case *item = judge_input_add(input, problem, (judge_size){1, count});
    memcpy(item->board, lights, count);
    if (!judge_scan_space(scanner)) {
        return false;
    }
    while (accept_in_list(scanner, '(')) {
        if (!read_button(scanner, item)) {
            return false;
        }
    }
    return (item->buttons > 0 || judge_scan_byte(scanner, '(')) && read_counters(scanner, item) &&
           judge_scan_newline(scanner);
}

static bool read_case(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
    static bool (*const readers[])(judge_scanner *, const judge_problem *, judge_input *) = {
        [JUDGE_ROWS] = read_rows,   [JUDGE_MATRIX] = read_matrix,   [JUDGE_ARCS] = read_arcs,
        [JUDGE_EDGES] = read_edges, [JUDGE_MACHINE] = read_machine,
    };
    size_t line = scanner->line;
    if (input->count == MAX_UNBOUNDED_CASES) {
        return JUDGE_SCAN_FAIL(scanner, N_("an input may have at most %d cases"),
                               MAX_UNBOUNDED_CASES);
    }
    if (!readers[problem->shape](scanner, problem, input)) {
        return false;
    }
    input->cases[input->count - 1].line = line;
    return true;
}

static bool read_counted(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
    size_t count = 0;
    size_t max = problem->unbounded ? MAX_UNBOUNDED_CASES : problem->max_cases;
    bool read = judge_scan_number(scanner, N_("the number of cases"), 1, max, &count) &&
                judge_scan_newline(scanner);
    for (size_t i = 0; read && i < count; i++) {
        bool needs_blank = i > 0 && problem->blank_between && scanner->strict;
        read = (!needs_blank || judge_scan_accept(scanner, '\n') ||
                judge_scan_expected(scanner, _("a blank line"))) &&
               read_case(scanner, problem, input);
    }
    return read;
}

static bool read_named(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
    for (;;) {
        const char *name = scanner->at;
        size_t length = judge_scan_word_length(scanner);
        if (length == 0 || memchr(name, '\0', length)) {
            return judge_scan_expected(scanner, _("a name or 'end'"));
        }
        bool is_end = length == 3 && memcmp(name, "end", 3) == 0;
        if (is_end && scanner->strict && input->count == 0) {
            return JUDGE_SCAN_FAIL(scanner, N_("there is no board before 'end'"));
        }
        scanner->at += length;
        if (is_end) {
            return judge_scan_newline(scanner);
        }
        if (!judge_scan_newline(scanner) || !read_case(scanner, problem, input)) {
            return false;
        }
        input->cases[input->count - 1].name = memcpy(judge_zeroed(length + 1, 1), name, length);
    }
}

static bool read_cases(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
    if (problem->batch == JUDGE_COUNTED_CASES) {
        return read_counted(scanner, problem, input);
    }
    if (problem->batch == JUDGE_NAMED_CASES) {
        return read_named(scanner, problem, input);
    }
    bool read = read_case(scanner, problem, input);
    while (read && problem->batch == JUDGE_CASE_A_LINE && scanner->at < scanner->end) {
        read = read_case(scanner, problem, input);
    }
    return read;
}

lightsout_status judge_input_read(const judge_problem *problem, const char *data, size_t size,
                                  bool strict, judge_input *input, lightsout_error *error) {
    judge_text decoded = {0};
    const char *text = size > 0 ? data : "";
    size_t text_size = size;
    judge_decode(&text, &text_size, &decoded);
    judge_scanner scanner = {text, text + text_size, text, 1, strict, error};
    judge_scan_slack(&scanner);
    *input = (judge_input){0};
    bool read = strict && size > 0 && text != data
                    ? JUDGE_SCAN_FAIL(&scanner, N_("the input starts with a byte order mark (BOM)"))
                    : read_cases(&scanner, problem, input) && judge_scan_end(&scanner);
    judge_text_free(&decoded);
    if (!read) {
        judge_input_free(input);
    }
    return read ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_INPUT;
}
