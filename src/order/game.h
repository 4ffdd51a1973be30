/* A puzzle under a rule of order, as lists that are quick to play on. Button i is on light i. */
#ifndef LO_ORDER_GAME_H
#define LO_ORDER_GAME_H

#include "model/puzzle.h"

#define LO_MAX_ORDER_WIRES 16777216 /* 2^24; and lights */

/* Button b has items[starts[b] .. starts[b + 1]). */
typedef struct {
    uint32_t *starts;
    uint32_t *items;
} lo_links;

typedef struct {
    const lightsout_puzzle *puzzle;
    uint32_t size;
    lo_links flips;      /* the lights that a press changes, each once */
    lo_links neighbours; /* the other usable buttons that it changes, or that change it */
    uint8_t *flips_own;
    uint32_t *limits; /* 0 for a button that is not usable: no sequence can press it */
    bool alternating;
    bool symmetric; /* each usable button changes all of its neighbours */
    uint8_t *lit;   /* the board after `turn` presses */
    size_t turn;
} lo_game;

/* The game must be zeroed before, and released after a failure too. */
lightsout_status lo_game_init(lo_game *game, const lightsout_puzzle *puzzle,
                              lightsout_error *error);
void lo_game_release(lo_game *game);

/* The state that a button's light must have for the press after `turn` others. */
static inline bool lo_needs_lit(const lo_game *game, size_t turn) {
    return game->alternating ? turn % 2 == 0 : game->puzzle->rule == LIGHTSOUT_LIT_ONLY;
}

static inline bool lo_may_press(const lo_game *game, uint32_t button) {
    return game->lit[button] == lo_needs_lit(game, game->turn);
}

static inline uint64_t lo_press_cost(const lo_game *game, uint32_t button) {
    return game->puzzle->costs ? game->puzzle->costs[button] : 1;
}

static inline void lo_flip_lights(const lo_game *game, uint32_t button, uint8_t *board) {
    const uint32_t *end = game->flips.items + game->flips.starts[button + 1];
    for (const uint32_t *at = game->flips.items + game->flips.starts[button]; at < end; at++) {
        board[*at] ^= 1;
    }
}

static inline void lo_play(lo_game *game, uint32_t button) {
    lo_flip_lights(game, button, game->lit);
    game->turn++;
}

static inline void lo_take_back(lo_game *game, uint32_t button) {
    lo_flip_lights(game, button, game->lit);
    game->turn--;
}

#endif
