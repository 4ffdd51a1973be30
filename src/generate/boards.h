/* Every solvable board of a small puzzle that has the symmetry, numbered. With mixed states, a
 * limit or a rule, impossible boards are among them. */
#ifndef LO_GENERATE_BOARDS_H
#define LO_GENERATE_BOARDS_H

#include "generate/rules.h"

typedef struct lo_boards lo_boards;

/* Gives NULL where lo_boards_work would pass `most_work`, which is below 2^26. */
lightsout_status lo_boards_new(const lo_rules *rules, lo_call *call, uint64_t most_work,
                               lo_boards **boards);
void lo_boards_free(lo_boards *boards);
uint64_t lo_boards_count(const lo_boards *boards);
/* The time to go through them all, in calls to the solver. */
uint64_t lo_boards_work(const lo_boards *boards);
/* How many boards each number stands for: one for each final state, or else 1. */
unsigned lo_boards_endings(const lo_rules *rules);
/* Sets up a board in the rules' puzzle. `counts` is scratch, with room for a count a button. */
void lo_boards_lay(lo_boards *boards, lo_rules *rules, uint64_t index, unsigned ending,
                   int32_t *counts);
/* A quick test that spares the solver: false only where the board's par is outside the range. */
bool lo_boards_may_cost(const lo_boards *boards, uint64_t index, uint64_t least, uint64_t most);

#endif
