#include "cli/explain/print.h"

#include "cli/common/draw.h"
#include "cli/common/prose.h"
#include "i18n/translate.h"
#include "io/shape.h"

#include <stdio.h>
#include <string.h>

enum { INDENT = 3, MAX_PANELS = 64 };

static unsigned states_of(const lightsout_puzzle *puzzle) {
    return puzzle ? lightsout_puzzle_states(puzzle) : 2;
}

/* The drawings of these steps are tables, which have no cells of the puzzle's shape. */
static bool draws_tables(const lightsout_step *step) {
    const char *kind = lightsout_step_kind(step);
    return strcmp(kind, "tries") == 0 || strcmp(kind, "effects") == 0 || strcmp(kind, "cases") == 0;
}

/* Brackets cannot say how often to press, so counts above 1 get a second panel. */
static size_t add_panels(const lightsout_drawing *drawing, unsigned states,
                         const lightsout_puzzle *shape, cli_panel *panels) {
    const uint8_t *lights = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_LIGHTS);
    const uint8_t *presses = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_PRESSES);
    const uint8_t *marks = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_MARKS);
    cli_panel counts = {.title = lightsout_drawing_caption(drawing),
                        .style = CLI_MARKS,
                        .states = states,
                        .rows = lightsout_drawing_rows(drawing),
                        .cols = lightsout_drawing_cols(drawing),
                        .values = presses ? presses : marks,
                        .holes = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_HOLES)};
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

static void print_drawings(const lightsout_step *step, const lightsout_puzzle *puzzle) {
    for (size_t next = 0; lightsout_step_drawing(step, next);) {
        cli_panel panels[MAX_PANELS];
        size_t count = 0;
        while (count + 2 <= MAX_PANELS && lightsout_step_drawing(step, next)) {
            count += add_panels(lightsout_step_drawing(step, next++), states_of(puzzle),
                                draws_tables(step) ? NULL : puzzle, panels + count);
        }
        putchar('\n');
        cli_draw_framed_panels(panels, count);
    }
}

void cli_explain_text(const lightsout_explanation *explanation, const lightsout_puzzle *puzzle) {
    bool as_signs =
        states_of(puzzle) == 2 && !(puzzle && io_widest_label(puzzle, LIGHTSOUT_STATE_LABEL));
    bool keyed = false;
    const lightsout_step *step = NULL;
    for (size_t i = 0; (step = lightsout_explanation_step(explanation, i)); i++) {
        printf("%s%zu. %s\n", i ? "\n" : "", i + 1, lightsout_step_title(step));
        cli_print_prose(lightsout_step_text(step), 0, INDENT);
        print_drawings(step, puzzle);
        if (!keyed && lightsout_step_drawing(step, 0)) {
            putchar('\n');
            cli_print_prose(as_signs ? _("Key: # on, . off, [#] or X press, (#) marked, {#} both")
                                     : _("Key: [1] press, (1) marked, {1} both"),
                            0, INDENT);
            if (puzzle && io_shape_of(puzzle).cylinder) {
                printf("%*s", INDENT, "");
                cli_draw_key(puzzle);
            }
            keyed = true;
        }
    }
}
