/* The board on the screen: as large as fits, and scrolled to the cursor where nothing does. */
#ifndef CLI_PLAY_BOARD_H
#define CLI_PLAY_BOARD_H

#include "cli/play/tile.h"

/* One direction of the view, in slots and in screen cells. */
typedef struct {
    size_t cursor;
    size_t first;
    size_t shown;
    int origin;
    int tile;
    int pitch;
} play_axis;

typedef struct {
    play_field field;
    play_axis down;
    play_axis across;
    play_tile_widths widths;
    int shift;    /* of every second row of hexagons */
    bool hinting; /* the cursor stands on a hint */
} play_board;

play_board play_board_of(const lightsout_puzzle *puzzle);
/* Draws in `height` lines from `top`. The line above those may get the target's caption. */
void play_board_draw(play_board *board, const lightsout_puzzle *puzzle, int top, int height);
/* Moves the cursor to the tile at a screen position, if there is one. */
bool play_board_point(play_board *board, int y, int x);
/* The button under the cursor, or SIZE_MAX. */
size_t play_board_button(const play_board *board, const lightsout_puzzle *puzzle);

#endif
