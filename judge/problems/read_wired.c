/* Inputs that give their own buttons. The library reads a machine's lights and buttons; what is
 * left here is its counters, and the problem's limits and exact spelling. */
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

/* Moves on by up to `count` characters, but not past `end`. */
static void advance(judge_scanner *scanner, const char *end, size_t count) {
    while (scanner->at < end && ((*scanner->at & 0xC0) == 0x80 || count-- > 0)) {
        if (!judge_scan_accept(scanner, '\n')) {
            scanner->at++;
        }
    }
}

/* The library reads the lights and buttons, which last until `end`. NULL on a fault. */
static lightsout_puzzle *read_wiring(judge_scanner *scanner, const char *end) {
    judge_text line = {0};
    for (const char *at = scanner->at; at < end; at++) {
        judge_text_add(&line, judge_is_space(*at) ? " " : at, 1);
    }
    lightsout_error *error = scanner->error;
    lightsout_puzzle *puzzle = NULL;
    lightsout_reader *reader = lightsout_reader_new();
    if (!reader) {
        io_out_of_memory(error);
    } else if (lightsout_reader_set(reader, "format", "aoc", error) != LIGHTSOUT_OK ||
               lightsout_reader_open(reader, line.data, line.size, error) != LIGHTSOUT_OK ||
               lightsout_reader_next(reader, &puzzle, error) != LIGHTSOUT_OK) {
        advance(scanner, end, judge_max(lightsout_error_column(error), 1) - 1);
        lightsout_error_set(error, scanner->line, (size_t)(scanner->at - scanner->line_start) + 1,
                            lightsout_error_message(error));
    }
    lightsout_reader_free(reader);
    judge_text_free(&line);
    return puzzle;
}

/* Copies the puzzle into `item`, and spells it as the site does into `exact`. */
static bool take_wiring(judge_scanner *scanner, const lightsout_puzzle *puzzle, judge_case *item,
                        judge_text *exact) {
    lightsout_puzzle_get(puzzle, LIGHTSOUT_TARGET, 0, item->size.cols, item->board);
    for (size_t light = 0; light < item->size.cols; light++) {
        judge_text_print(exact, "%s%s", light ? "" : "[",
                         item->problem->symbols[item->board[light]]);
    }
    judge_text_put(exact, "] ");
    for (; item->buttons < lightsout_puzzle_buttons(puzzle); item->buttons++) {
        size_t lights[JUDGE_MAX_WIRED + 1]; /* so many must hold one twice */
        size_t count = lightsout_puzzle_reach(puzzle, item->buttons, lights, JUDGE_MAX_WIRED + 1);
        if (count == 0) {
            return JUDGE_SCAN_FAIL(scanner, N_("a button of this machine lists no light"));
        }
        for (size_t i = 0; i < count; i++) {
            if (item->wires[item->buttons] >> lights[i] & 1) {
                return JUDGE_SCAN_FAIL(
                    scanner, N_("a button of this machine lists light %zu twice"), lights[i]);
            }
            judge_case_link(item, item->buttons, lights[i], true);
            judge_text_print(exact, "%c%zu", i ? ',' : '(', lights[i]);
        }
        judge_text_put(exact, ") ");
    }
    return item->buttons > 0 || JUDGE_SCAN_FAIL(scanner, N_("this machine has no button"));
}

bool judge_read_machine(judge_scanner *scanner, const judge_problem *problem, judge_input *input) {
    if (judge_scan_peek(scanner) != '[') {
        return judge_scan_byte(scanner, '[');
    }
    const char *end = memchr(scanner->at, '{', (size_t)(scanner->end - scanner->at));
    end = end ? end : scanner->end;
    lightsout_puzzle *puzzle = read_wiring(scanner, end);
    if (!puzzle) {
        return false;
    }
    size_t lights = lightsout_puzzle_lights(puzzle);
    bool read =
        judge_max(lights, lightsout_puzzle_buttons(puzzle)) <= JUDGE_MAX_WIRED ||
        JUDGE_SCAN_FAIL(scanner,
                        lights > JUDGE_MAX_WIRED ? N_("a machine may have at most %d lights")
                                                 : N_("a machine may have at most %d buttons"),
                        JUDGE_MAX_WIRED);
    judge_case *item = read ? judge_input_add(input, problem, (judge_size){1, lights}) : NULL;
    judge_text exact = {0};
    read = read && take_wiring(scanner, puzzle, item, &exact);
    for (size_t i = 0; read && scanner->strict && i < exact.size; i++) {
        read = judge_scan_byte(scanner, exact.data[i]);
    }
    if (!scanner->strict) {
        advance(scanner, end, SIZE_MAX);
    }
    judge_text_free(&exact);
    lightsout_puzzle_free(puzzle);
    return read && read_counters(scanner, item) && judge_scan_newline(scanner);
}
