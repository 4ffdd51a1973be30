/* What all levels of one generator share: the puzzle, its symmetry, and the moves that keep it. */
#ifndef LO_GENERATE_RULES_H
#define LO_GENERATE_RULES_H

#include "model/effect.h"
#include "solve/solve.h"

enum { LO_MAX_MIRRORS = 2 };

typedef enum { LO_LEFT_RIGHT, LO_TOP_BOTTOM, LO_DIAGONAL, LO_HALF_TURN, LO_QUARTER_TURN } lo_mirror;

typedef struct {
    lightsout_puzzle *puzzle; /* its start is the board last laid */
    uint32_t *reach;          /* scratch for lo_reach */
    lo_mirror mirrors[LO_MAX_MIRRORS];
    size_t mirror_count;
    /* A move presses a button and all its mirror images: buttons[starts[m] .. starts[m + 1]). */
    size_t move_count;
    uint32_t *starts;
    uint32_t *buttons;
    /* By move, the most presses in one direction that a cheapest solution can have. NULL where a
     * count is simply any number below the states, and its cost is in proportion. */
    uint32_t *most;
    uint64_t dearest; /* the cost of pressing everything so often; UINT64_MAX if there is no end */
} lo_rules;

/* `rules` starts zeroed, and needs releasing after a failure too. */
lightsout_status lo_rules_init(lo_rules *rules, const lightsout_puzzle *puzzle,
                               const char *symmetry, lightsout_error *error);
void lo_rules_release(lo_rules *rules);
uint64_t lo_move_cost(const lo_rules *rules, size_t move);
/* Adds `times` presses of a move to `counts`, which has a signed count for each button. */
void lo_move_add(const lo_rules *rules, size_t move, int32_t times, int32_t *counts);

static inline uint32_t lo_move_most(const lo_rules *rules, size_t move) {
    return rules->most ? rules->most[move] : rules->puzzle->states - 1;
}

/* Whether pressing it backwards can be of use. */
static inline bool lo_move_reverses(const lo_rules *rules, size_t move) {
    return rules->most && rules->puzzle->states > 2 &&
           lo_range_of(rules->puzzle, rules->buttons[rules->starts[move]]).both_ways;
}

/* How many states the lights may end in: all that they share under `same`, else 1. */
unsigned lo_rules_endings(const lo_rules *rules);
/* Sets up the board that `counts` takes to the target (under `same`, to all `ending`). */
void lo_rules_lay(lo_rules *rules, const int32_t *counts, unsigned ending);
/* Solves the board last laid. Any result is proven: the first of the cheapest, or impossible. */
lightsout_status lo_rules_solve(const lo_rules *rules, lo_call *call, lightsout_result **result);

/* Parses a symmetry's name, and joins each button with its mirror images in `leaders`: a union-find
 * forest over the buttons, in which each root is its set's smallest. */
lightsout_status lo_symmetry_apply(lo_rules *rules, const char *name, uint32_t *leaders,
                                   lightsout_error *error);
size_t lo_layer_rows(const lightsout_puzzle *puzzle);
size_t lo_mirror_image(const lightsout_puzzle *puzzle, lo_mirror mirror, size_t light);

#endif
