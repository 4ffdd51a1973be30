/* One level in play: the moves made, the par, and hints. Nothing here touches the screen. */
#ifndef CLI_PLAY_GAME_H
#define CLI_PLAY_GAME_H

#include "lightsout.h"

typedef struct {
    lightsout_puzzle *board; /* its start is where the player stands */
    size_t *moves;
    size_t move_count;
    size_t move_capacity;
    uint64_t spent; /* the cost of the moves */
    size_t wrong;   /* lights */
    uint8_t *no_presses;
    /* The best known way on from here, one count a button, and the lights that it leaves wrong. */
    uint8_t *plan;
    size_t plan_wrong;
    bool has_plan;
    bool plan_proven;
    bool impossible;
    int64_t par; /* the cost of the first plan, or -1 */
    bool par_proven;
} play_game;

/* Searches for the par. `game` starts zeroed, and needs releasing after a failure too. */
lightsout_status play_game_start(play_game *game, const lightsout_puzzle *level,
                                 lightsout_solver *solver, lightsout_error *error);
void play_game_release(play_game *game);
lightsout_status play_game_press(play_game *game, size_t button, lightsout_error *error);
/* Takes back the last `count` moves, or all that there are. */
lightsout_status play_game_undo(play_game *game, size_t count, lightsout_error *error);
/* Brings the plan up to date, and gives its first button, or SIZE_MAX. */
lightsout_status play_game_hint(play_game *game, lightsout_solver *solver, size_t *button,
                                lightsout_error *error);
uint64_t play_game_plan_cost(const play_game *game);
/* Solved, or on an impossible board, proven to be as near as one can come. */
bool play_game_is_won(const play_game *game);

#endif
