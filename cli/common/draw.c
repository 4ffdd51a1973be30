#include "cli/common/draw.h"

#include "cli/common/messages.h"
#include "cli/common/prose.h"
#include "io/shape.h"

#include <stdio.h>

enum { FILE_WIDTH = 140, MAX_SPACED_COLS = 20, MAX_IN_LINE = 64, TEXT_SIZE = 64 };

typedef struct {
    size_t indent;
    size_t gutter;
    size_t frame; /* columns on each side of a cell, for brackets */
    size_t room;
} layout;

/* A panel, measured in columns. */
typedef struct {
    const cli_panel *panel;
    io_shape shape;
    bool symbols; /* else its cells are numbers or labels */
    bool labels;
    size_t digits;
    size_t gap; /* between cells */
    size_t width;
} sheet;

static size_t larger(size_t left, size_t right) {
    return left > right ? left : right;
}

static int64_t value_at(const cli_panel *panel, size_t cell) {
    return panel->numbers ? panel->numbers[cell] : panel->values[cell];
}

static const char *state_label(const cli_panel *panel, size_t state) {
    if (panel->state_names) {
        return panel->state_names[state];
    }
    return panel->puzzle ? lightsout_puzzle_label(panel->puzzle, LIGHTSOUT_STATE_LABEL, state)
                         : NULL;
}

static size_t widest_label(const cli_panel *panel) {
    if (!panel->state_names) {
        return panel->puzzle ? io_widest_label(panel->puzzle, LIGHTSOUT_STATE_LABEL) : 0;
    }
    size_t widest = 0;
    for (size_t state = 0; state < panel->states; state++) {
        widest = larger(widest, i18n_width(panel->state_names[state]));
    }
    return widest;
}

static void measure_cells(sheet *self) {
    const cli_panel *panel = self->panel;
    size_t label = panel->style == CLI_LIGHTS ? widest_label(panel) : 0;
    self->labels = label > 0;
    self->symbols = panel->states == 2 && !self->labels;
    self->digits = larger(label, 1U + (panel->states > 10) + (panel->states > 100));
    for (size_t cell = 0; panel->numbers && cell < panel->rows * panel->cols; cell++) {
        long long value = panel->numbers[cell];
        self->digits = larger(self->digits, (size_t)snprintf(NULL, 0, "%lld", value));
        self->symbols = self->symbols && (value == 0 || value == 1);
    }
}

static size_t pitch(const layout *page, const sheet *self) {
    return self->digits + 2 * page->frame + self->gap;
}

static size_t cells_width(const layout *page, const sheet *self) {
    size_t width = self->panel->cols ? self->panel->cols * pitch(page, self) - self->gap : 0;
    width += self->shape.tiling == IO_TRIANGLES ? 2 : 0;
    width += self->shape.tiling == IO_HEXAGONS ? pitch(page, self) / 2 : 0;
    return width + (self->shape.cylinder ? 4 : 0);
}

static size_t layer_title(size_t layer, char *text) {
    snprintf(text, TEXT_SIZE, _("Layer %zu"), layer + 1);
    return i18n_width(text);
}

static sheet measure(const layout *page, const cli_panel *panel) {
    sheet self = {panel, .shape = panel->puzzle ? io_shape_of(panel->puzzle) : (io_shape){0}};
    measure_cells(&self);
    /* A space between cells makes them look square. Wide boards need the room instead. */
    self.gap = !page->frame && (panel->cols <= MAX_SPACED_COLS || self.digits > 1);
    if (self.shape.tiling == IO_TRIANGLES) {
        self.gap = 1;
    } else if (self.shape.tiling == IO_HEXAGONS) {
        self.gap = 2 - self.digits % 2; /* so that half a cell is whole columns */
    }
    char text[TEXT_SIZE];
    size_t title = panel->title ? i18n_width(panel->title) : 0;
    if (self.shape.layer_rows) {
        title = larger(title, layer_title((panel->rows - 1) / self.shape.layer_rows, text));
    }
    self.width = larger(page->frame + title, cells_width(page, &self));
    return self;
}

/* `number` is room for the text. */
static const char *cell_text(const sheet *self, size_t cell, char *number) {
    const cli_panel *panel = self->panel;
    if (panel->holes && panel->holes[cell]) {
        return "_";
    }
    if (panel->unknown && panel->unknown[cell]) {
        return "?";
    }
    int64_t value = value_at(panel, cell);
    bool marks = panel->style == CLI_MARKS;
    if (self->symbols || (marks && value == 0)) {
        return value == 0 ? "." : marks ? "X" : "#";
    }
    const char *label = self->labels ? state_label(panel, (size_t)value) : NULL;
    snprintf(number, TEXT_SIZE, "%lld", (long long)value);
    return label ? label : number;
}

/* Spaces wait in `padding` for the next text, so that no line ends in them. */
static void put(size_t *padding, const char *text) {
    for (; *padding > 0; --*padding) {
        putchar(' ');
    }
    cli_print_text(text);
}

static void print_cell(const layout *page, const sheet *self, size_t cell, size_t *padding) {
    static const char *const brackets[][2] = {{"", ""}, {"[", "]"}, {"(", ")"}, {"{", "}"}};
    const cli_panel *panel = self->panel;
    int kind =
        (panel->pressed && panel->pressed[cell]) + 2 * (panel->marked && panel->marked[cell]);
    size_t unused = kind ? 0 : page->frame;
    char number[TEXT_SIZE];
    const char *text = cell_text(self, cell, number);
    *padding += unused;
    put(padding, brackets[kind][0]);
    *padding += larger(self->digits, i18n_width(text)) - i18n_width(text);
    put(padding, text);
    put(padding, brackets[kind][1]);
    *padding += unused;
}

static void print_row(const layout *page, const sheet *self, size_t row, size_t *padding) {
    size_t cols = self->panel->cols;
    size_t half = self->shape.tiling == IO_HEXAGONS ? pitch(page, self) / 2 : 0;
    size_t shift = io_is_shifted(self->shape, row) ? half : 0;
    put(padding, self->shape.cylinder ? "~ " : "");
    *padding += shift;
    for (size_t col = 0; col <= cols; col++) {
        if (self->shape.tiling == IO_TRIANGLES) {
            put(padding, io_points_up(row, col) ? "/" : "\\");
        } else if (col > 0 && col < cols) {
            *padding += self->gap;
        }
        if (col < cols) {
            print_cell(page, self, row * cols + col, padding);
        }
    }
    *padding += half - shift;
    if (self->shape.cylinder) {
        put(padding, " ~");
    }
}

static size_t print_title(const layout *page, const char *title, size_t *padding) {
    *padding += page->frame;
    put(padding, title);
    return page->frame + i18n_width(title);
}

/* Line 0 has the title, and each layer has one of its own. Returns the columns used. */
static size_t print_part(const layout *page, const sheet *self, size_t line, size_t *padding) {
    const cli_panel *panel = self->panel;
    if (line == 0) {
        return panel->title ? print_title(page, panel->title, padding) : 0;
    }
    size_t height = self->shape.layer_rows;
    size_t layer = height ? (line - 1) / (height + 1) : 0;
    bool titled = height && (line - 1) % (height + 1) == 0;
    size_t row = line - 1 - layer - (height && !titled);
    if (row >= panel->rows) {
        return 0;
    }
    if (titled) {
        char text[TEXT_SIZE];
        layer_title(layer, text);
        return print_title(page, text, padding);
    }
    print_row(page, self, row, padding);
    return cells_width(page, self);
}

static bool print_line(const layout *page, const sheet *sheets, size_t count, size_t line) {
    size_t padding = page->indent;
    bool printed = false;
    for (const sheet *self = sheets; self < sheets + count; self++) {
        size_t used = print_part(page, self, line, &padding);
        padding += self->width - used + page->gutter;
        printed = printed || used > 0;
    }
    if (printed) {
        putchar('\n');
    }
    return printed;
}

/* How many panels go on one line: at least one. It measures them into `sheets`. */
static size_t fitting(const layout *page, const cli_panel *panels, size_t count, sheet *sheets) {
    sheets[0] = measure(page, &panels[0]);
    size_t used = page->indent + sheets[0].width;
    size_t taken = 1;
    for (size_t next = 1; next < count && next < MAX_IN_LINE; next++) {
        sheets[next] = measure(page, &panels[next]);
        used += page->gutter + sheets[next].width;
        if (used > page->room) {
            break;
        }
        taken = next + 1 < count && panels[next + 1].follows ? taken : next + 1;
    }
    return taken;
}

static void draw(const layout *page, const cli_panel *panels, size_t count) {
    for (size_t first = 0, taken = 0; first < count; first += taken) {
        sheet sheets[MAX_IN_LINE];
        taken = fitting(page, panels + first, count - first, sheets);
        if (first > 0) {
            putchar('\n');
        }
        print_line(page, sheets, taken, 0);
        for (size_t line = 1; print_line(page, sheets, taken, line);) {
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

void cli_draw_key(const lightsout_puzzle *puzzle) {
    if (io_shape_of(puzzle).cylinder) {
        puts(_("The edges marked ~ are joined."));
    }
}
