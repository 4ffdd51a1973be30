/* Boards as text, side by side where they fit. */
#ifndef CLI_COMMON_DRAW_H
#define CLI_COMMON_DRAW_H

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
    const uint8_t *pressed; /* in a framed panel, drawn in [ ] ; or NULL */
    const uint8_t *marked;  /* in a framed panel, drawn in ( ) , and in { } if pressed; or NULL */
    bool follows;           /* it stays beside the panel before it, where both fit */
    const int64_t *numbers; /* in place of `values`: signed or large ones; or NULL */
    /* Where the cells are a puzzle's: it gives their shape, and its labels for states. Or NULL. */
    const lightsout_puzzle *puzzle;
    const char *const *state_names; /* one a state, in place of those labels; or NULL */
} cli_panel;

/* Prints on standard output. Panels that do not fit in the line go underneath. */
void cli_draw_panels(const cli_panel *panels, size_t count);
/* The same, indented, and with room for brackets round each cell. */
void cli_draw_framed_panels(const cli_panel *panels, size_t count);
/* Says what the signs round the puzzle's panels mean, if there are any. */
void cli_draw_key(const lightsout_puzzle *puzzle);

#endif
