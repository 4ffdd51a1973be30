#include "cli/draw.h"

#include "i18n/translate.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { GUTTER = 4, FILE_WIDTH = 140, MAX_SPACED_COLS = 20 };

static size_t line_width(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : FILE_WIDTH;
}

static int digits(const cli_panel *panel) {
    return 1 + (panel->states > 10) + (panel->states > 100);
}

/* A space between cells makes them look square. Wide boards need the room instead. */
static size_t spacing(const cli_panel *panel) {
    return panel->cols <= MAX_SPACED_COLS || digits(panel) > 1;
}

static size_t cells_width(const cli_panel *panel) {
    return panel->cols ? panel->cols * ((size_t)digits(panel) + spacing(panel)) - spacing(panel)
                       : 0;
}

static size_t panel_width(const cli_panel *panel) {
    size_t title = panel->title ? i18n_width(panel->title) : 0;
    return title > cells_width(panel) ? title : cells_width(panel);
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

static void print_row(const cli_panel *panel, size_t row) {
    for (size_t col = 0; col < panel->cols; col++) {
        size_t cell = row * panel->cols + col;
        int width = digits(panel) + (col > 0 && spacing(panel));
        if (symbol(panel, cell)) {
            printf("%*c", width, symbol(panel, cell));
        } else {
            printf("%*u", width, panel->values[cell]);
        }
    }
}

/* Line 0 has the titles. Padding waits for the next text, so that no line ends in spaces. */
static bool print_line(const cli_panel *panels, size_t count, size_t line) {
    size_t padding = 0;
    bool printed = false;
    for (const cli_panel *panel = panels; panel < panels + count; panel++) {
        if (line == 0 ? !panel->title : line > panel->rows) {
            padding += panel_width(panel) + GUTTER;
            continue;
        }
        printf("%*s", (int)padding, "");
        if (line == 0) {
            fputs(panel->title, stdout);
        } else {
            print_row(panel, line - 1);
        }
        size_t used = line == 0 ? i18n_width(panel->title) : cells_width(panel);
        padding = panel_width(panel) - used + GUTTER;
        printed = true;
    }
    if (printed) {
        putchar('\n');
    }
    return printed;
}

void cli_draw_panels(const cli_panel *panels, size_t count) {
    size_t room = line_width();
    for (size_t first = 0, end = 0; first < count; first = end) {
        size_t used = panel_width(&panels[end++]);
        while (end < count && used + GUTTER + panel_width(&panels[end]) <= room) {
            used += GUTTER + panel_width(&panels[end++]);
        }
        if (first > 0) {
            putchar('\n');
        }
        print_line(panels + first, end - first, 0);
        for (size_t line = 1; print_line(panels + first, end - first, line);) {
            line++;
        }
    }
}
