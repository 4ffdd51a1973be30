#include "cli/common/draw.h"

#include "cli/common/prose.h"
#include "i18n/translate.h"

#include <stdio.h>

enum { FILE_WIDTH = 140, MAX_SPACED_COLS = 20 };

typedef struct {
    size_t indent;
    size_t gutter;
    size_t frame; /* columns on each side of a cell, for brackets */
    size_t room;
} layout;

static size_t digits(const cli_panel *panel) {
    return 1U + (panel->states > 10) + (panel->states > 100);
}

/* A space between cells makes them look square. Wide boards need the room instead. */
static size_t spacing(const layout *page, const cli_panel *panel) {
    return !page->frame && (panel->cols <= MAX_SPACED_COLS || digits(panel) > 1);
}

static size_t cells_width(const layout *page, const cli_panel *panel) {
    size_t gap = spacing(page, panel);
    return panel->cols ? panel->cols * (digits(panel) + 2 * page->frame + gap) - gap : 0;
}

static size_t title_width(const layout *page, const cli_panel *panel) {
    return panel->title ? page->frame + i18n_width(panel->title) : 0;
}

static size_t panel_width(const layout *page, const cli_panel *panel) {
    size_t title = title_width(page, panel);
    return title > cells_width(page, panel) ? title : cells_width(page, panel);
}

/* 0 where the cell shows its number. */
static char symbol(const cli_panel *panel, size_t cell) {
    if (panel->holes && panel->holes[cell]) {
        return '_';
    }
    if (panel->unknown && panel->unknown[cell]) {
        return '?';
    }
    bool marks = panel->style == CLI_MARKS;
    if (panel->values[cell] == 0) {
        return marks || panel->states == 2 ? '.' : 0;
    }
    if (panel->states == 2) {
        return marks ? 'X' : '#';
    }
    return 0;
}

/* Spaces wait in `padding` for the next text, so that no line ends in them. */
static void put(size_t *padding, const char *text) {
    printf("%*s%s", (int)*padding, "", text);
    *padding = 0;
}

static void print_cell(const layout *page, const cli_panel *panel, size_t cell, size_t *padding) {
    static const char *const brackets[][2] = {{"", ""}, {"[", "]"}, {"(", ")"}, {"{", "}"}};
    int kind =
        (panel->pressed && panel->pressed[cell]) + 2 * (panel->marked && panel->marked[cell]);
    size_t unused = kind ? 0 : page->frame;
    *padding += unused;
    put(padding, brackets[kind][0]);
    if (symbol(panel, cell)) {
        printf("%*c", (int)digits(panel), symbol(panel, cell));
    } else {
        printf("%*u", (int)digits(panel), panel->values[cell]);
    }
    put(padding, brackets[kind][1]);
    *padding += unused;
}

/* Line 0 has the titles. */
static bool print_line(const layout *page, const cli_panel *panels, size_t count, size_t line) {
    size_t padding = page->indent;
    bool printed = false;
    for (const cli_panel *panel = panels; panel < panels + count; panel++) {
        size_t used = 0;
        if (line == 0 && panel->title) {
            padding += page->frame;
            put(&padding, panel->title);
            used = title_width(page, panel);
        } else if (line > 0 && line <= panel->rows) {
            for (size_t col = 0; col < panel->cols; col++) {
                padding += col > 0 ? spacing(page, panel) : 0;
                print_cell(page, panel, (line - 1) * panel->cols + col, &padding);
            }
            used = cells_width(page, panel);
        }
        padding += panel_width(page, panel) - used + page->gutter;
        printed = printed || used > 0;
    }
    if (printed) {
        putchar('\n');
    }
    return printed;
}

/* How many panels go on one line: at least one. */
static size_t fitting(const layout *page, const cli_panel *panels, size_t count) {
    size_t used = page->indent + panel_width(page, &panels[0]);
    size_t taken = 1;
    for (size_t next = 1; next < count; next++) {
        used += page->gutter + panel_width(page, &panels[next]);
        if (used > page->room) {
            break;
        }
        taken = next + 1 < count && panels[next + 1].follows ? taken : next + 1;
    }
    return taken;
}

static void draw(const layout *page, const cli_panel *panels, size_t count) {
    for (size_t first = 0, taken = 0; first < count; first += taken) {
        taken = fitting(page, panels + first, count - first);
        if (first > 0) {
            putchar('\n');
        }
        print_line(page, panels + first, taken, 0);
        for (size_t line = 1; print_line(page, panels + first, taken, line);) {
            line++;
        }
    }
}

void cli_draw_panels(const cli_panel *panels, size_t count) {
    draw(&(layout){.gutter = 4, .room = cli_terminal_width(FILE_WIDTH)}, panels, count);
}

void cli_draw_framed_panels(const cli_panel *panels, size_t count) {
    layout page = {
        .indent = 2, .gutter = 3, .frame = 1, .room = cli_terminal_width(CLI_PAGE_WIDTH)};
    draw(&page, panels, count);
}
