/* The state of `play`: its levels, the one in play, and how screen.c draws it. */
#ifndef CLI_PLAY_STATE_H
#define CLI_PLAY_STATE_H

#include "cli/generate/generator.h"
#include "cli/play/board.h"
#include "cli/play/game.h"

typedef struct {
    lightsout_puzzle *puzzle;
    bool won;
} play_level;

typedef struct {
    lightsout_solver *solver;
    lightsout_generator *generator; /* NULL for a pack */
    cli_par_range pars;             /* of the levels still to be made */
    lightsout_error *error;
    play_level *levels;
    size_t level_count;
    size_t current;
    play_game game;
    play_board board;
    char notice[256]; /* about the last key; empty where there is nothing to say */
} play_session;

void play_draw(play_session *session);
/* Shows that a search is running, in place of the notice. */
void play_draw_thinking(void);

#endif
