/* One level in play: the moves made, the par, and hints. Nothing here touches the screen. */
#ifndef CLI_PLAY_GAME_H
#define CLI_PLAY_GAME_H

#include "lightsout.h"

typedef struct {
    size_t button; /* SIZE_MAX for no move */
    int direction; /* 1, or -1 for backwards */
} play_move;

typedef struct {
    lightsout_puzzle *board; /* its start is where the player stands; its limits are what is left */
    play_move *moves;
    size_t move_count;
    size_t move_capacity;
    uint64_t spent; /* the cost of the moves */
    size_t wrong;   /* lights */
    /* The best known way on from here, one count a button, and the lights that it leaves wrong. */
    int64_t *plan;
    int64_t *order; /* under a rule: the plan's buttons, of which `order_done` have been pressed */
    size_t order_done;
    size_t plan_wrong;
    bool has_plan;
    bool plan_proven;
    bool impossible; /* the plan ends short of the target */
    bool stuck;      /* proven: there is no plan from here */
    bool hopeless;   /* nor was there one from the start */
    int64_t par;     /* the cost of the first plan, or -1 */
    bool par_proven;
} play_game;

/* Searches for the par. `game` starts zeroed, and needs releasing after a failure too. */
lightsout_status play_game_start(play_game *game, const lightsout_puzzle *level,
                                 lightsout_solver *solver, lightsout_error *error);
void play_game_release(play_game *game);
/* The state that the rule wants of the next light pressed, or -1 where there is no rule. */
int play_game_wanted_state(const play_game *game);
/* Why the move is not allowed, translated, or NULL where it is. */
const char *play_game_refusal(const play_game *game, play_move move);
lightsout_status play_game_press(play_game *game, play_move move, lightsout_error *error);
/* Takes back the last `count` moves, or all that there are. */
lightsout_status play_game_undo(play_game *game, size_t count, lightsout_error *error);
/* Brings the plan up to date, and gives its first move. */
lightsout_status play_game_hint(play_game *game, lightsout_solver *solver, play_move *move,
                                lightsout_error *error);
uint64_t play_game_plan_cost(const play_game *game);
/* Solved, or on an impossible board, proven to be as near as one can come. */
bool play_game_is_won(const play_game *game);

#endif
