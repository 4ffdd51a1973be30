/* An input, as a batch of cases. */
#include "i18n/translate.h"
#include "judge/base/utf8.h"
#include "judge/problems/shapes.h"

#include <string.h>

enum { MAX_UNBOUNDED_CASES = 100000 };

static bool read_case(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
    static bool (*const readers[])(judge_scanner *, const judge_problem *, judge_input *) = {
        [JUDGE_ROWS] = judge_read_rows,       [JUDGE_MATRIX] = judge_read_matrix,
        [JUDGE_ARCS] = judge_read_arcs,       [JUDGE_EDGES] = judge_read_edges,
        [JUDGE_MACHINE] = judge_read_machine,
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
