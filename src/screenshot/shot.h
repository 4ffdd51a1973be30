/* What to look for in a screenshot, and what was found. */
#ifndef LO_SCREENSHOT_SHOT_H
#define LO_SCREENSHOT_SHOT_H

#include "screenshot/grid/lattice.h"

enum { LO_MOST_CELLS = LO_MOST_SIDE * LO_MOST_SIDE, LO_MOST_COLOURS = 8, LO_NO_CELL = 255 };
enum { LO_SURE = 50 }; /* of 100: a cell below this is named as unsure */

/* Reasons to doubt the reading, as bits. */
enum {
    LO_DOUBT_EDGE = 1,       /* the board may end elsewhere */
    LO_DOUBT_UNSEEN = 2,     /* one state looks like the background */
    LO_DOUBT_RIVAL = 4,      /* another grid is about as likely */
    LO_DOUBT_ONE_COLOUR = 8, /* all cells are alike, so nothing shows which state that is */
    LO_DOUBT_STATES = 16,    /* several of the colours may be one state */
    LO_DOUBT_GAME = 32,      /* it may be a keypad, a calendar or the like */
    LO_DOUBT_CUT = 64,       /* the picture's edge cuts through more cells */
    LO_DOUBTS_OF_GRID = LO_DOUBT_EDGE | LO_DOUBT_UNSEEN | LO_DOUBT_RIVAL
};

/* 0 leaves a number open. */
typedef struct {
    int rows;
    int cols;
    int states;
    bool cropped; /* the user chose the region, so it may be just the board */
} lo_shot_hints;

typedef struct {
    int rows; /* 0 where no board was found */
    int cols;
    int states;   /* that were seen, from dull to vivid; a single colour may be state 1 of 2 */
    int coloured; /* the percentage of a cell that shows its state */
    unsigned doubts;
    lo_xy corners[4]; /* in the picture, clockwise from the top left */
    lo_colour colours[LO_MOST_COLOURS];
    uint8_t cells[LO_MOST_CELLS]; /* a state or LO_NO_CELL, row by row */
    uint8_t sureness[LO_MOST_CELLS];
} lo_shot;

static inline int lo_count_unsure(const lo_shot *shot) {
    int unsure = 0;
    for (int n = 0; n < shot->rows * shot->cols; n++) {
        unsure += shot->sureness[n] < LO_SURE;
    }
    return unsure;
}

#endif
