/* Boards as text, side by side where they fit. */
#ifndef CLI_DRAW_H
#define CLI_DRAW_H

#include "lightsout.h"

/* Bigger boards are better read from a file. */
enum { CLI_MAX_DRAWN_SIDE = 200 };

typedef enum {
    CLI_LIGHTS, /* two states: # and . ; more: numbers */
    CLI_MARKS   /* presses or weights. Two states: X and . ; more: numbers, with . for 0 */
} cli_panel_style;

typedef struct {
    const char *title; /* already translated, or NULL */
    cli_panel_style style;
    unsigned states;
    size_t rows;
    size_t cols;
    const uint8_t *values;
    const uint8_t *holes;   /* drawn as _ ; or NULL */
    const uint8_t *unknown; /* drawn as ? ; or NULL */
} cli_panel;

/* Prints on standard output. Panels that do not fit in the line go underneath. */
void cli_draw_panels(const cli_panel *panels, size_t count);

#endif
