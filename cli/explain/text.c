#include "cli/explain/print.h"

#include "cli/common/draw.h"
#include "cli/common/prose.h"
#include "i18n/translate.h"

#include <stdio.h>

enum { INDENT = 3, MAX_PANELS = 64 };

/* Brackets cannot say how often to press, so counts above 1 get a second panel. */
static size_t add_panels(const lightsout_drawing *drawing, unsigned states, cli_panel *panels) {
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
    panels[0] = counts;
    if (!lights) {
        return counts.values != NULL;
    }
    panels[0].style = CLI_LIGHTS;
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

static void print_drawings(const lightsout_step *step, unsigned states) {
    for (size_t next = 0; lightsout_step_drawing(step, next);) {
        cli_panel panels[MAX_PANELS];
        size_t count = 0;
        while (count + 2 <= MAX_PANELS && lightsout_step_drawing(step, next)) {
            count += add_panels(lightsout_step_drawing(step, next++), states, panels + count);
        }
        putchar('\n');
        cli_draw_framed_panels(panels, count);
    }
}

void cli_explain_text(const lightsout_explanation *explanation, unsigned states) {
    bool keyed = false;
    const lightsout_step *step = NULL;
    for (size_t i = 0; (step = lightsout_explanation_step(explanation, i)); i++) {
        printf("%s%zu. %s\n", i ? "\n" : "", i + 1, lightsout_step_title(step));
        cli_print_prose(lightsout_step_text(step), 0, INDENT);
        print_drawings(step, states);
        if (!keyed && lightsout_step_drawing(step, 0)) {
            putchar('\n');
            cli_print_prose(states == 2
                                ? _("Key: # on, . off, [#] or X press, (#) marked, {#} both")
                                : _("Key: [1] press, (1) marked, {1} both"),
                            0, INDENT);
            keyed = true;
        }
    }
}
