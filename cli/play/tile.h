/* One light or button on the screen. */
#ifndef CLI_PLAY_TILE_H
#define CLI_PLAY_TILE_H

#include "cli/play/field.h"

typedef struct {
    play_slot slot;
    int y;
    int x;
    int height; /* 1 or 3 */
    int width;
    const char *cursor; /* its two brackets, or NULL */
    bool reached;       /* by the button under the cursor */
} play_tile;

/* The columns that a puzzle's tiles need. */
typedef struct {
    int label;
    int name; /* 0 where nothing has one */
} play_tile_widths;

/* Sets up the colours, unless NO_COLOR asks for none. */
void play_tile_colours(void);
play_tile_widths play_tile_widths_of(const play_field *field, const lightsout_puzzle *puzzle);
/* The user's name for what stands there, or NULL. */
const char *play_slot_name(const lightsout_puzzle *puzzle, play_slot slot);
void play_tile_draw(const play_tile *tile, const play_field *field, const lightsout_puzzle *puzzle);

#endif
