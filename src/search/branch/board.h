/* A part's lights and buttons, part way through a branch of the search. */
#ifndef LO_SEARCH_BRANCH_BOARD_H
#define LO_SEARCH_BRANCH_BOARD_H

#include "search/span/prices.h"
#include "search/span/wiring.h"

enum { LO_MAX_PRESSES = 2048 }; /* in one branch, each a frame on the stack */

/* A move is one press: 2 * button forwards, or 2 * button + 1 backwards. */
typedef struct {
    uint32_t move;
    uint8_t size; /* how far it takes the light, the short way where buttons go both ways */
} lo_light_move;

/* What never changes during a search. */
typedef struct {
    lo_part *part;
    lo_prices prices;
    lo_wiring wiring;
    uint32_t *starts; /* light l is moved by moves[starts[l] .. starts[l + 1]) */
    lo_light_move *moves;
    uint8_t *allowed; /* by move: how often it may be made */
    size_t widest;    /* the most moves on one light */
} lo_move_table;

/* Release the table after a failure too. */
lightsout_status lo_move_table_init(lo_move_table *table, lo_part *part);
void lo_move_table_release(lo_move_table *table);

typedef struct {
    uint32_t move;
    uint8_t left;
} lo_earlier_limit;

typedef struct {
    const lo_move_table *table;
    uint8_t *needs;  /* by light: the steps forwards to its target */
    uint8_t *left;   /* by move: how often it may still be made */
    uint32_t *sizes; /* by move: the sum of its sizes on the wrong lights */
    size_t wrong;
    lo_vector counts;
    lo_earlier_limit *trail; /* what `left` was before each change */
    size_t changes;
    /* Scratch for the bound. */
    uint32_t *listed;
    int64_t *slack;
    int64_t *prices;
} lo_branch_board;

/* Starts with no presses. Under `same`, `common` picks the final state. Release it either way. */
bool lo_branch_board_init(lo_branch_board *board, const lo_move_table *table, unsigned common);
void lo_branch_board_release(lo_branch_board *board);

static inline unsigned lo_need_after(unsigned need, const lo_wire *wire, uint32_t move,
                                     unsigned states) {
    need += move % 2 ? wire->steps : states - wire->steps;
    return need < states ? need : need - states;
}

/* Changes the lights and the counts, but not `left`. The opposite move undoes it. */
void lo_make_move(lo_branch_board *board, uint32_t move);

/* Lowers the move's `left`: to 0, or by one where it is made. */
static inline void lo_limit_move(lo_branch_board *board, uint32_t move, unsigned left) {
    if (left < board->left[move]) {
        board->trail[board->changes++] = (lo_earlier_limit){move, board->left[move]};
        board->left[move] = (uint8_t)left;
    }
}

/* Takes back all but so many of those changes. */
static inline void lo_restore_limits(lo_branch_board *board, size_t changes) {
    while (board->changes > changes) {
        lo_earlier_limit earlier = board->trail[--board->changes];
        board->left[earlier.move] = earlier.left;
    }
}

/* A lower bound on the cost of the moves still needed, or any number past `enough` where they cost
 * more. It bars moves that would take that cost past `enough`, and gives `light` the wrong light
 * with the fewest moves left. */
uint64_t lo_cost_to_go(lo_branch_board *board, uint64_t enough, uint32_t *light);

#endif
