/* The state of a search for a board, and its main part: the lattices that blobs lie on. */
#ifndef LO_SCREENSHOT_SEARCH_H
#define LO_SCREENSHOT_SEARCH_H

#include "screenshot/grid/cells.h"
#include "screenshot/ranking.h"

enum { LO_HISTORY = 6 };

/* Of the last lattices that a blob was on. */
typedef struct {
    lo_xy pitches[LO_HISTORY];
    int count;
} lo_pitch_history;

typedef struct {
    lo_shot_hints hints;
    lo_image image;
    lo_blobs blobs;
    const lo_blob **peers;
    size_t peer_count;
    size_t peer_visits;
    bool *joined;            /* for each peer */
    lo_pitch_history *tried; /* for each blob */
    lo_xy barred[2];         /* opposite corners of a grid that is no game */
    lo_ranking ranking;
    lo_shot shot;
    lo_survey survey;
} lo_board_search;

/* Ranks every reading that might be a board. */
void lo_try_lattices(lo_board_search *search);

#endif
