#include "format/reader/inputs/contest.h"

#include <string.h>

enum { LARGEST_INPUT = 1 << 20 };

/* Takes `count` lines of `width` symbols each, spaced or not. */
static bool take_rows(lo_text *text, uint64_t count, uint64_t width, const char *symbols) {
    for (lo_text line; count > 0; count--) {
        if (!lo_next_filled_line(text, &line)) {
            return false;
        }
        uint64_t cells = 0;
        for (; line.at < line.end; line.at++) {
            if (!lo_is_blank(*line.at) && (!*line.at || !strchr(symbols, *line.at))) {
                return false;
            }
            cells += !lo_is_blank(*line.at);
        }
        if (cells != width) {
            return false;
        }
    }
    return true;
}

/* Takes a line of exactly `count` numbers, none larger than an input. */
static bool take_numbers(lo_text *text, size_t count, uint64_t *numbers) {
    lo_text line;
    bool found = lo_next_filled_line(text, &line);
    for (size_t i = 0; found && i < count; i++) {
        found = lo_take_number(&line, &numbers[i]) && numbers[i] <= LARGEST_INPUT;
    }
    return found && line.at == line.end;
}

static bool take_clocks(lo_text *text, uint64_t lines, size_t count) {
    for (uint64_t hours[16]; lines > 0; lines--) {
        if (!take_numbers(text, count, hours)) {
            return false;
        }
        for (size_t i = 0; i < count; i++) {
            if (hours[i] == 0 || hours[i] > 12 || hours[i] % 3 != 0) {
                return false;
            }
        }
    }
    return true;
}

static bool bulbs(lo_text *text) {
    uint64_t length = 0;
    return take_numbers(text, 1, &length) && take_rows(text, 2, length, "01");
}

static bool lamps(lo_text *text) {
    uint64_t size[2];
    uint64_t presses = 0;
    lo_text line;
    return take_numbers(text, 2, size) && take_rows(text, size[0], size[1], "01") &&
           lo_next_filled_line(text, &line) && lo_is_number(line, &presses);
}

static bool two_matrices(lo_text *text) {
    uint64_t size[2];
    return take_numbers(text, 2, size) && take_rows(text, 2 * size[0], size[1], "01");
}

static bool square(lo_text *text, const char *symbols) {
    uint64_t side = 0;
    return take_numbers(text, 1, &side) && take_rows(text, side, side, symbols);
}

static bool coins(lo_text *text) {
    return square(text, "HT");
}

static bool wall(lo_text *text) {
    return square(text, "wy");
}

static bool switches(lo_text *text) {
    uint64_t pair[2] = {1, 1};
    bool found = bulbs(text);
    while (found && (pair[0] || pair[1])) {
        found = take_numbers(text, 2, pair);
    }
    return found;
}

static bool sixteen_clocks(lo_text *text) {
    return take_clocks(text, 1, 16);
}

static bool nine_clocks(lo_text *text) {
    return take_clocks(text, 3, 3);
}

static bool named_boards(lo_text *text) {
    lo_text name;
    for (bool any = false; lo_next_filled_line(text, &name); any = true) {
        if (lo_take(&name, "end") && name.at == name.end) {
            return any;
        }
        if (!take_rows(text, 10, 10, "O#")) {
            break;
        }
    }
    return false;
}

typedef struct {
    const char *id;
    bool (*take_case)(lo_text *text); /* or NULL for a board of the size below */
    bool counted;                     /* the number of cases comes first */
    unsigned rows;
    unsigned cols;
    const char *symbols;
} contest_form;

static const contest_form FORMS[] = {
    {"boj-2138", .take_case = bulbs},
    {"boj-1080", .take_case = two_matrices},
    {"boj-1034", .take_case = lamps},
    {"boj-1285", .take_case = coins},
    {"boj-10472", NULL, true, 3, 3, "*."},
    {"uva-10309", .take_case = named_boards},
    {"poj-1222", NULL, true, 5, 6, "01"},
    {"poj-1681", .take_case = wall, .counted = true},
    {"poj-1753", NULL, false, 4, 4, "bw"},
    {"poj-1830", .take_case = switches, .counted = true},
    {"poj-2965", NULL, false, 4, 4, "+-"},
    {"acwing-95", NULL, true, 5, 5, "01"},
    {"algospot-clocksync", .take_case = sixteen_clocks, .counted = true},
    {"usaco-clocks", .take_case = nine_clocks},
};

static bool has_form(lo_text text, const contest_form *form) {
    uint64_t cases = 1;
    bool found = !form->counted || (take_numbers(&text, 1, &cases) && cases > 0);
    for (; found && cases > 0; cases--) {
        found = form->take_case ? form->take_case(&text)
                                : take_rows(&text, form->rows, form->cols, form->symbols);
    }
    lo_skip_space(&text);
    return found && text.at == text.end;
}

const char *lo_contest_of(lo_text text) {
    for (size_t i = 0; lo_length(text) <= LARGEST_INPUT && i < sizeof FORMS / sizeof *FORMS; i++) {
        if (has_form(text, &FORMS[i])) {
            return FORMS[i].id;
        }
    }
    return NULL;
}
