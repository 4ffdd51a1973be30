#include "cli/explain/print.h"

#include "cli/common/draw.h"
#include "cli/common/prose.h"
#include "i18n/translate.h"
#include "io/shape.h"

#include <stdio.h>
#include <string.h>

enum { INDENT = 3, MAX_PANELS = 64, KEY_SIZE = 256 };

static unsigned states_of(const lightsout_puzzle *puzzle) {
    return puzzle ? lightsout_puzzle_states(puzzle) : 2;
}

/* The drawings of these steps are tables, which have no cells of the puzzle's shape. */
static bool draws_tables(const lightsout_step *step) {
    const char *kind = lightsout_step_kind(step);
    return strcmp(kind, "tries") == 0 || strcmp(kind, "effects") == 0 || strcmp(kind, "cases") == 0;
}

static const uint8_t *layer_from(const lightsout_drawing *drawing, lightsout_drawn layer,
                                 size_t row) {
    const uint8_t *values = lightsout_drawing_layer(drawing, layer);
    return values ? values + row * lightsout_drawing_cols(drawing) : NULL;
}

/* Brackets cannot say how often to press, so counts above 1 get a second panel. */
static size_t add_panels(const cli_lesson *lesson, const lightsout_drawing *drawing,
                         cli_row_range rows, const lightsout_puzzle *shape, cli_panel *panels) {
    const uint8_t *lights = layer_from(drawing, LIGHTSOUT_DRAWN_LIGHTS, rows.first);
    const uint8_t *presses = layer_from(drawing, LIGHTSOUT_DRAWN_PRESSES, rows.first);
    const uint8_t *marks = layer_from(drawing, LIGHTSOUT_DRAWN_MARKS, rows.first);
    unsigned states = states_of(lesson->puzzle);
    size_t height = lightsout_drawing_rows(drawing);
    cli_panel counts = {.title = lightsout_drawing_caption(drawing),
                        .style = CLI_MARKS,
                        .states = states,
                        .rows = (rows.end < height ? rows.end : height) - rows.first,
                        .cols = lightsout_drawing_cols(drawing),
                        .values = presses ? presses : marks,
                        .holes = layer_from(drawing, LIGHTSOUT_DRAWN_HOLES, rows.first)};
    counts.puzzle =
        shape && counts.rows * counts.cols == lightsout_puzzle_lights(shape) ? shape : NULL;
    /* A mechanism's counts and weights can pass its number of states. */
    for (size_t cell = 0; counts.values && cell < counts.rows * counts.cols; cell++) {
        counts.states =
            counts.values[cell] < counts.states ? counts.states : counts.values[cell] + 1U;
    }
    panels[0] = counts;
    if (!lights) {
        return counts.values != NULL;
    }
    panels[0].style = CLI_LIGHTS;
    panels[0].states = states;
    panels[0].state_names = lesson->symbols;
    panels[0].values = lights;
    panels[0].pressed = presses;
    panels[0].marked = marks;
    for (size_t cell = 0; presses && cell < counts.rows * counts.cols; cell++) {
        if (presses[cell] > 1) {
            panels[1] = counts;
            panels[1].title = _("How many times");
            panels[1].follows = true;
            return 2;
        }
    }
    return 1;
}

static void print_key(const cli_lesson *lesson) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    const char *const *symbols = lesson->symbols;
    bool labelled = !symbols && puzzle && io_widest_label(puzzle, LIGHTSOUT_STATE_LABEL);
    bool on_and_off = states_of(puzzle) == 2 && !labelled;
    const char *one = symbols ? symbols[1] : on_and_off ? "#" : "1";
    char key[KEY_SIZE];
    if (on_and_off) {
        snprintf(key, sizeof key, _("Key: %s on, %s off, [%s] or X press, (%s) marked, {%s} both"),
                 one, symbols ? symbols[0] : ".", one, one, one);
    } else {
        snprintf(key, sizeof key, _("Key: [%s] press, (%s) marked, {%s} both"), one, one, one);
    }
    putchar('\n');
    cli_lesson_prose(key);
    if (puzzle && io_shape_of(puzzle).cylinder) {
        printf("%*s", INDENT, "");
        cli_draw_key(puzzle);
    }
}

void cli_lesson_title(cli_lesson *lesson, const char *title) {
    printf("%s%zu. %s\n", lesson->titles ? "\n" : "", lesson->titles + 1, title);
    lesson->titles++;
}

void cli_lesson_prose(const char *text) {
    cli_print_prose(text, 0, INDENT);
}

void cli_lesson_drawings(cli_lesson *lesson, const lightsout_step *step, cli_row_range rows) {
    for (size_t next = 0; lightsout_step_drawing(step, next);) {
        cli_panel panels[MAX_PANELS];
        size_t count = 0;
        while (count + 2 <= MAX_PANELS && lightsout_step_drawing(step, next)) {
            count += add_panels(lesson, lightsout_step_drawing(step, next++), rows,
                                draws_tables(step) ? NULL : lesson->puzzle, panels + count);
        }
        putchar('\n');
        cli_draw_framed_panels(panels, count);
    }
    if (!lesson->keyed && lightsout_step_drawing(step, 0)) {
        print_key(lesson);
        lesson->keyed = true;
    }
}

void cli_explain_text(const lightsout_explanation *explanation, cli_lesson lesson) {
    const lightsout_step *step = NULL;
    for (size_t i = 0; (step = lightsout_explanation_step(explanation, i)); i++) {
        cli_lesson_title(&lesson, lightsout_step_title(step));
        cli_lesson_prose(lightsout_step_text(step));
        cli_lesson_drawings(&lesson, step, CLI_ALL_ROWS);
    }
}

uint64_t cli_step_number(const lightsout_step *step, const char *name) {
    const char *found = NULL;
    uint64_t value = 0;
    for (size_t i = 0; (found = lightsout_step_number(step, i, &value)); i++) {
        if (strcmp(found, name) == 0) {
            return value;
        }
    }
    return 0;
}
