/* Drawings as text. Presses and marks are brackets round a light, so one board shows all three. */
#include "cli/explain_print.h"

#include "i18n/translate.h"

#include <stdio.h>
#include <string.h>

enum { INDENT = 2, GUTTER = 3, MAX_PANELS = 64 };

typedef struct {
    const char *caption;
    size_t rows;
    size_t cols;
    const uint8_t *values;
    const uint8_t *pressed;
    const uint8_t *marked;
    const uint8_t *holes;
    const char *symbols; /* for the lowest values; the others are numbers */
    int digits;
} panel;

static size_t panel_width(const panel *shown) {
    size_t cells = shown->cols * (size_t)(shown->digits + 2);
    size_t caption = 1 + i18n_width(shown->caption);
    return cells > caption ? cells : caption;
}

/* Spaces wait for the next text, so that no line ends in them. */
static void put(size_t *spaces, const char *text) {
    printf("%*s%s", (int)*spaces, "", text);
    *spaces = 0;
}

static void print_cell(const panel *shown, size_t cell, size_t *spaces) {
    static const char *const FRAMES[][2] = {{"[", "]"}, {"(", ")"}, {"{", "}"}};
    int frame =
        (shown->pressed && shown->pressed[cell]) + 2 * (shown->marked && shown->marked[cell]);
    unsigned value = shown->values[cell];
    char text[16];
    if (shown->holes && shown->holes[cell]) {
        snprintf(text, sizeof text, "%*c", shown->digits, '_');
    } else if (value < strlen(shown->symbols)) {
        snprintf(text, sizeof text, "%*c", shown->digits, shown->symbols[value]);
    } else {
        snprintf(text, sizeof text, "%*u", shown->digits, value);
    }
    if (frame) {
        put(spaces, FRAMES[frame - 1][0]);
        printf("%s%s", text, FRAMES[frame - 1][1]);
    } else {
        ++*spaces;
        put(spaces, text);
        ++*spaces;
    }
}

/* Line 0 has the captions. */
static void print_line(const panel *panels, size_t count, size_t line) {
    size_t spaces = INDENT;
    for (const panel *shown = panels; shown < panels + count; shown++) {
        size_t used = 0;
        if (line == 0) {
            spaces++;
            put(&spaces, shown->caption);
            used = 1 + i18n_width(shown->caption);
        }
        for (size_t col = 0; line > 0 && line <= shown->rows && col < shown->cols; col++) {
            print_cell(shown, (line - 1) * shown->cols + col, &spaces);
            used += (size_t)shown->digits + 2;
        }
        spaces += panel_width(shown) - used + GUTTER;
    }
    putchar('\n');
}

/* Brackets cannot say how often to press, so counts above 1 get a second panel. */
static size_t add_panels(const lightsout_drawing *drawing, unsigned states, panel *panels) {
    const uint8_t *lights = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_LIGHTS);
    const uint8_t *presses = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_PRESSES);
    const uint8_t *marks = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_MARKS);
    panel counts = {.caption = lightsout_drawing_caption(drawing),
                    .rows = lightsout_drawing_rows(drawing),
                    .cols = lightsout_drawing_cols(drawing),
                    .values = presses ? presses : marks,
                    .holes = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_HOLES),
                    .symbols = states == 2 ? ".X" : ".",
                    .digits = snprintf(NULL, 0, "%u", states - 1)};
    panels[0] = counts;
    if (!lights) {
        return counts.values != NULL;
    }
    panels[0].values = lights;
    panels[0].pressed = presses;
    panels[0].marked = marks;
    panels[0].symbols = states == 2 ? ".#" : "";
    for (size_t cell = 0; presses && cell < counts.rows * counts.cols; cell++) {
        if (presses[cell] > 1) {
            panels[1] = counts;
            panels[1].caption = _("How many times");
            return 2;
        }
    }
    return 1;
}

static void print_band(const panel *panels, size_t count) {
    size_t lines = 0;
    for (size_t i = 0; i < count; i++) {
        lines = panels[i].rows > lines ? panels[i].rows : lines;
    }
    for (size_t line = 0; count > 0 && line <= lines; line++) {
        fputs(line == 0 ? "\n" : "", stdout);
        print_line(panels, count, line);
    }
}

void cli_explain_drawings(const lightsout_step *step, unsigned states, size_t width) {
    panel band[MAX_PANELS];
    size_t count = 0;
    size_t used = INDENT;
    const lightsout_drawing *drawing = NULL;
    for (size_t i = 0; (drawing = lightsout_step_drawing(step, i)); i++) {
        panel added[2];
        size_t panels = add_panels(drawing, states, added);
        for (size_t j = 0; j < panels; j++) {
            size_t needed = panel_width(&added[j]);
            needed += j + 1 < panels ? GUTTER + panel_width(&added[j + 1]) : 0;
            if (used + needed > width || count == MAX_PANELS) {
                print_band(band, count);
                count = 0;
                used = INDENT;
            }
            band[count++] = added[j];
            used += panel_width(&added[j]) + GUTTER;
        }
    }
    print_band(band, count);
}
