/* What all levels of one generator share: the puzzle, its symmetry, and the moves that keep it. */
#ifndef LO_GENERATE_RULES_H
#define LO_GENERATE_RULES_H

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
    uint64_t dearest; /* the cost of pressing everything as often as it can be */
} lo_rules;

/* `rules` starts zeroed, and needs releasing after a failure too. */
lightsout_status lo_rules_init(lo_rules *rules, const lightsout_puzzle *puzzle,
                               const char *symmetry, lightsout_error *error);
void lo_rules_release(lo_rules *rules);
uint64_t lo_move_cost(const lo_rules *rules, size_t move);
/* Adds `times` presses of a move to `counts`. */
void lo_move_add(const lo_rules *rules, size_t move, unsigned times, lo_vector *counts);
/* How many states the lights may end in: all of them under `same`, else 1. */
unsigned lo_rules_endings(const lo_rules *rules);
/* Sets up the board that `counts` takes to the target (under `same`, to all `ending`), and solves
 * it. Any result is proven. */
lightsout_status lo_rules_solve(lo_rules *rules, lo_call *call, const lo_vector *counts,
                                unsigned ending, lightsout_result **result);

/* Parses a symmetry's name, and joins each button with its mirror images in `leaders`: a union-find
 * forest over the buttons, in which each root is its set's smallest. */
lightsout_status lo_symmetry_apply(lo_rules *rules, const char *name, uint32_t *leaders,
                                   lightsout_error *error);
size_t lo_mirror_image(const lightsout_puzzle *puzzle, lo_mirror mirror, size_t light);

#endif
