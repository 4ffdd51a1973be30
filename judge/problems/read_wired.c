/* Inputs that give their own buttons. */
#include "i18n/translate.h"
#include "judge/problems/shapes.h"

#include <string.h>

static bool read_light(judge_scanner *scanner, size_t min, size_t max, size_t *light) {
    return judge_scan_number(scanner, N_("a light"), min, max, light);
}

bool judge_read_arcs(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
    if (!judge_read_rows(scanner, problem, input)) {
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

bool judge_read_edges(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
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

bool judge_read_machine(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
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
        if (!judge_read_symbol(scanner, problem, 1, &lights[count++])) {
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
